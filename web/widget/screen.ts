// Everything inside a shadow root: shows a model there, and forwards what the user does.

import { type Change, Chart } from "./chart.ts";
import { h, patch, setText } from "./dom.ts";
import { type Field, onFieldInput, showField } from "./fields.ts";
import { inkNames, type Model } from "./wasm.ts";

/** How long typing or dragging has to pause before a new verdict is announced, in ms. */
const SETTLE_TIME = 700;

export class Screen {
  readonly #root: ShadowRoot;
  readonly #change: Change;
  readonly #charts: Chart[];
  readonly #sections: HTMLElement[];
  /** One hidden element for each ink, for CSS to resolve the theme's colours on. */
  readonly #inks: HTMLElement[];
  readonly #announcer = h("p", { class: "unseen", role: "status" });
  readonly #resizes = new ResizeObserver(() => this.#redraw());
  #watching: AbortController | undefined;
  #announced: string | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(root: ShadowRoot, content: HTMLElement, change: Change) {
    this.#root = root;
    this.#change = change;
    this.#inks = inkNames().map((name) => {
      const ink = h("i");
      ink.style.color = `var(--${name})`;
      return ink;
    });
    content.append(h("div", { class: "inks unseen" }, ...this.#inks), this.#announcer);
    root.replaceChildren(content);

    const all = (selector: string): HTMLElement[] => [
      ...root.querySelectorAll<HTMLElement>(selector),
    ];
    this.#charts = all("[data-chart]").map((frame) => new Chart(frame, change));
    this.#sections = all("[data-section]");

    onFieldInput(root, (name, text) => change((model) => model.set(name, text)));
    root.addEventListener("click", ({ target }) => {
      const action = (target as Element).closest("[data-action]")?.getAttribute("data-action");
      if (action) change((model) => model.act(action));
    });
    root.addEventListener("toggle", () => this.#redraw(), true);
    // The inks have a transition only so that any change of theme is heard of.
    root.addEventListener("transitionend", () => this.#redraw());
  }

  /** Starts following the size and density of the screen. */
  connect(): void {
    for (const chart of this.#charts) {
      chart.measure();
      this.#resizes.observe(chart.frame);
    }
    this.#watchMedia();
  }

  disconnect(): void {
    this.#resizes.disconnect();
    this.#watching?.abort();
    clearTimeout(this.#settling);
  }

  show(model: Model): void {
    const palette = this.#inks.map((ink) => getComputedStyle(ink).color);
    for (const field of model.fields() as Field[]) showField(this.#root, field);
    for (const section of this.#sections.filter(isOpen)) {
      patch(section, model.section(section.dataset.section ?? ""));
    }
    for (const chart of this.#charts) {
      if (isOpen(chart.frame)) chart.paint(model, palette);
    }
    this.#announce(model.summary());
  }

  #redraw(): void {
    for (const chart of this.#charts) chart.measure();
    this.#change(() => {});
  }

  #watchMedia(): void {
    this.#watching?.abort();
    this.#watching = new AbortController();
    const changed = (): void => {
      this.#watchMedia();
      this.#redraw();
    };
    const { signal } = this.#watching;
    for (const query of [`resolution: ${devicePixelRatio}dppx`, "prefers-color-scheme: dark"]) {
      matchMedia(`(${query})`).addEventListener("change", changed, { signal });
    }
  }

  #announce(summary: string): void {
    // What the element opens on is not news.
    this.#announced ??= summary;
    clearTimeout(this.#settling);
    if (summary === this.#announced) return;
    this.#settling = setTimeout(() => {
      this.#announced = summary;
      setText(this.#announcer, summary);
    }, SETTLE_TIME);
  }
}

/** What is in a closed panel is not worth computing. */
function isOpen(element: Element): boolean {
  return !element.closest("details:not([open])");
}
