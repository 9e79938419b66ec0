import { h } from "../widget/dom.ts";

/** A button that sends `action` to the model. */
export function actionButton(label: string, action: string): HTMLElement {
  return h("button", { type: "button", "data-action": action }, label);
}
