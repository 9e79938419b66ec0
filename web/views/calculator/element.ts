import type { Result } from "../../solver/types.ts";
import { h } from "../../widget/dom.ts";
import { WidgetElement } from "../../widget/element.ts";
import {
  box,
  chart,
  checkField,
  hint,
  panel,
  part,
  section,
  selectField,
  sliderField,
  textField,
} from "../../widget/layout.ts";
import { takeAway, takeButton } from "../../widget/take-away.ts";
import { answerPanels, armPanels } from "./arm.ts";
import { exercise } from "./exercise.ts";
import { manyPanel } from "./many.ts";

function form(): HTMLElement {
  return box(
    "form",
    box(
      "fields",
      textField("bones", { type: "number", min: "2", max: "5" }),
      selectField("solver", {
        auto: "Auto",
        "two-bone": "Two-bone",
        ccd: "CCD",
        fabrik: "FABRIK",
        jacobian: "Jacobian",
      }),
      textField("lengths", { placeholder: "4, 3" }),
      section("lab-link"),
      textField("x"),
      textField("y"),
      textField("max-iterations"),
      textField("tolerance"),
      selectField("angle-unit", { deg: "Degrees", rad: "Radians" }),
    ),
    ...armPanels(),
    part(
      "examples",
      "Examples",
      box(
        "examples",
        h("h2", { id: "examples" }, "Examples"),
        section("presets", { class: "buttons", role: "group", "aria-labelledby": "examples" }),
      ),
    ),
  );
}

function report(): HTMLElement {
  return box(
    "report",
    section("figures"),
    section("solutions"),
    sliderField("family"),
    hint(
      "Angles are counter-clockwise positive. A relative angle is measured from the bone before, ",
      "the first from +x; an absolute angle from +x.",
    ),
    part(
      "convergence",
      "Convergence",
      box(
        "iterations",
        h("h2", {}, "Convergence"),
        chart("errors"),
        box("stepper", sliderField("iteration"), checkField("every-iteration")),
        section("iteration"),
      ),
    ),
    part(
      "take-away",
      "Copy, save and print",
      takeAway(
        "Take the result away",
        takeButton("Copy text", "copy", "text"),
        takeButton("Copy CSV", "copy", "csv"),
        takeButton("Copy JSON", "copy", "json"),
        takeButton("Save PNG", "png", "arm"),
        takeButton("Save SVG", "svg", "arm"),
        takeButton("Print", "print"),
      ),
    ),
  );
}

/** `<ik-calculator>`: type an arm and a target, get the answer and its picture. */
export class CalculatorElement extends WidgetElement {
  protected readonly kind = "calculator";

  /** What `solve` returns for the form; `null` in an exercise, at a fault, or while loading. */
  get result(): Result | null {
    return this.latestResult;
  }

  protected layout(): HTMLElement {
    const stage = box("stage", section("verdict"), chart("arm"));
    const working = panel("working", "Show the working", section("working"));
    const panels = box("panels", working, ...answerPanels(), manyPanel());
    return box(
      "widget",
      box(
        "calculator",
        section("inputs"),
        part("form", "The whole form", form()),
        exercise(),
        stage,
        part("report", "The whole result", report()),
        panels,
      ),
    );
  }
}
