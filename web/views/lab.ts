// The frame that the lab's views share.

import { h } from "../widget/dom.ts";
import { box, part } from "../widget/layout.ts";

interface Parts {
  /** What to try, and why it matters. */
  lesson: string;
  /** The pictures, and their readouts. */
  stage: HTMLElement[];
  /** The controls: beside the stage where there is room, and else under it. */
  side: HTMLElement[];
  /** Whatever goes across the whole width, at the end. */
  below?: HTMLElement[];
}

export function labView(name: string, { lesson, stage, side, below = [] }: Parts): HTMLElement {
  const parts = [
    box("lab-stage", ...stage),
    part("form", "All the controls", box("lab-side", ...side)),
  ];
  if (below.length > 0) parts.push(box("lab-below", ...below));
  const text = part("lesson", "The introduction", h("p", { class: "lesson" }, lesson));
  return box("widget", box(`lab ${name}`, text, ...parts));
}
