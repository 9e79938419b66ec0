// Shows which fields a teacher has locked, and takes away the parts that are hidden.

import { setAttribute } from "./dom.ts";
import type { Model } from "./wasm.ts";

const PARTS = "[data-field], [data-panel], [data-part]";

export class Restrictions {
  readonly #root: ShadowRoot;
  #shown: string | undefined;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  show(model: Model): void {
    const restrictions = model.restrictions();
    if (restrictions === this.#shown) return;
    this.#shown = restrictions;
    for (const part of this.#root.querySelectorAll<HTMLElement>(PARTS)) {
      const { field, panel, part: name = field ?? panel ?? "" } = part.dataset;
      part.hidden = model.isHidden(name);
      const control = field && this.#root.getElementById(field);
      if (control) lock(control as HTMLInputElement, model.isLocked(field));
    }
    this.#emptyHidden();
  }

  /** Hidden parts are not redrawn, and would keep a solution from before an exercise began. */
  #emptyHidden(): void {
    for (const stale of this.#root.querySelectorAll("[hidden] :is([data-section], .fallback)")) {
      stale.replaceChildren();
    }
    for (const canvas of this.#root.querySelectorAll<HTMLCanvasElement>("[hidden] canvas")) {
      canvas.width = 0;
      canvas.removeAttribute("aria-label");
    }
  }
}

/** Text stays readable and can be copied. Other controls have no such state, and are disabled. */
function lock(control: HTMLInputElement, isLocked: boolean): void {
  setAttribute(control, "data-locked", isLocked ? "" : undefined);
  control[["text", "number"].includes(control.type) ? "readOnly" : "disabled"] = isLocked;
}
