// What a teacher can choose in the Embed dialog.

import { h } from "../widget/dom.ts";
import type { WidgetElement } from "../widget/element.ts";
import { HOME, parameter } from "./link.ts";
import type { Embedding } from "./snippets.ts";

/** The parameters that the dialog sets. */
const CHOSEN = /^(lock|hide|exercise|seed)=/;

/** Left out: what a student types in an exercise, and controls that only look through a result. */
const PARTS =
  '[data-part], [data-panel], [data-field]:not(.exercise *, .report *, [data-panel="many"] *)';

export class EmbedOptions {
  readonly form = h("form", { class: "options" });
  readonly #view: string;
  readonly #link: string;
  /** For `lock` and for `hide`, the names in the link that have no box of their own. */
  readonly #unlisted: Record<string, Set<string>> = {};

  constructor(view: string, element: WidgetElement) {
    [this.#view, this.#link] = [view, element.link];
    for (const list of ["lock", "hide"])
      this.#unlisted[list] = new Set(this.#given(list).split(/[ ,;]+/));

    const themes = { "": "As the reader’s system", light: "Light", dark: "Dark" };
    const options = Object.entries(themes).map(([value, text]) => h("option", { value }, text));
    this.form.append(h("label", {}, "Colours", h("select", { name: "theme" }, ...options)));
    this.form.append(h("label", {}, checkbox("sandboxed", "on", false), "For a sandboxed frame"));
    if (view === HOME) {
      const seed = h("input", {
        name: "seed",
        value: this.#given("seed"),
        placeholder: "none, or ? to ask each student",
        size: "28",
      });
      const exercise = checkbox("exercise", "on", this.#given("exercise") === "on");
      this.form.append(
        h("label", {}, exercise, "Exercise: hide the solution"),
        h("label", {}, "Seed", seed),
      );
    }
    const parts = element.shadowRoot?.querySelectorAll<HTMLElement>(PARTS) ?? [];
    const rows = [
      this.#row("all", "Every field", ["lock"]),
      ...[...parts].map((part) => this.#partRow(part)),
    ];
    this.form.append(
      h(
        "details",
        {},
        h("summary", {}, "Lock or hide fields and panels"),
        h("div", { class: "parts" }, ...rows),
      ),
    );
    this.form.addEventListener("submit", (event) => event.preventDefault());
  }

  embedding(): Embedding {
    const data = new FormData(this.form);
    // The teacher's own angles would give an exercise away.
    const isSpoiler = (part: string): boolean => data.has("exercise") && part.startsWith("answer=");
    const state = this.#link
      .split("&")
      .filter((part) => part && !CHOSEN.test(part) && !isSpoiler(part));
    for (const name of data.has("exercise")
      ? ["lock", "hide", "exercise", "seed"]
      : ["lock", "hide"]) {
      const values = [...(this.#unlisted[name] ?? []), ...data.getAll(name)].filter(Boolean);
      if (values.length > 0)
        state.push(`${name}=${values.map((value) => encodeURIComponent(String(value))).join(",")}`);
    }
    return {
      view: this.#view,
      state,
      theme: String(data.get("theme")),
      isSandboxed: data.has("sandboxed"),
    };
  }

  /** Whether students are held to this example, so that a saved copy should show nothing else. */
  isRestricted(): boolean {
    return this.embedding().state.some((part) => CHOSEN.test(part));
  }

  #given(name: string): string {
    return parameter(this.#link.replaceAll("+", "%2B"), name) ?? "";
  }

  #partRow(part: HTMLElement): HTMLElement {
    const { field, panel, part: name = field ?? panel ?? "", title } = part.dataset;
    const caption = title ?? part.querySelector("label, summary")?.textContent ?? name;
    return this.#row(
      name,
      panel ? `${caption} (panel)` : caption,
      field ? ["lock", "hide"] : ["hide"],
    );
  }

  #row(name: string, caption: string, lists: string[]): HTMLElement {
    const boxes = lists.map((list) =>
      h(
        "label",
        { class: list },
        checkbox(list, name, this.#unlisted[list]?.delete(name) ?? false),
        list,
      ),
    );
    return h("div", { role: "group", "aria-label": caption }, h("span", {}, caption), ...boxes);
  }
}

function checkbox(name: string, value: string, checked: boolean): HTMLElement {
  return Object.assign(h("input", { type: "checkbox", name, value }), { checked });
}
