// Opens a panel that holds something the user should see. It never takes focus.

import type { Field } from "./fields.ts";

export class Panels {
  readonly #root: ShadowRoot;
  /** Those that have ever been open: if one is closed now, the user closed it. */
  readonly #seen = new Set<EventTarget | null>();

  constructor(root: ShadowRoot) {
    this.#root = root;
    root.addEventListener("toggle", ({ target }) => this.#seen.add(target), true);
  }

  /** After a link or attributes have filled in `fields`. */
  revealGiven(fields: Field[], link: string): void {
    const stored = new URLSearchParams(link);
    for (const field of fields) {
      if (field.error || (stored.has(field.name) && field.text !== field.default)) {
        for (const panel of this.#around(field)) panel.open = true;
      }
    }
  }

  revealFaults(fields: Field[]): void {
    for (const field of fields.filter(({ error }) => error)) {
      for (const panel of this.#around(field)) panel.open ||= !this.#seen.has(panel);
    }
  }

  #around({ name }: Field): HTMLDetailsElement[] {
    const control = this.#root.getElementById(name);
    return [...this.#root.querySelectorAll("details")].filter((panel) => panel.contains(control));
  }
}
