// The panels that describe a real arm, and check an answer for it.

import { panel, section } from "../../widget/layout.ts";

/** These go under the plain form. */
export function armPanels(): HTMLElement[] {
  return [];
}

/** These go under the chart. */
export function answerPanels(): HTMLElement[] {
  return [
    panel("check", "Check my answer", section("check")),
    panel("servo", "Servo values", section("servo")),
  ];
}
