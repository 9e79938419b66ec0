// Shows the view that the address names, and keeps the address in step with it. An element never
// does that itself.

import type { WidgetElement } from "../widget/element.ts";
import { HOME, isEmbedded, linkTo, parameter } from "./link.ts";
import { savedLink } from "./saved-copy.ts";

/** Safari throws after 100 address changes in 30 seconds. */
const WRITE_INTERVAL = 350;

export class Address {
  view = HOME;
  element = document.querySelector("ik-calculator") as WidgetElement;
  readonly #main = document.querySelector("main") as HTMLElement;
  readonly #tabs = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
  /** Each view that has been opened. One that is not on show is out of the page. */
  readonly #elements = new Map([[HOME, this.element]]);
  /** The address as last read or written. Any other is a new link, waiting to be read. */
  #known = location.hash;
  #theme = "";
  #isEmbedded = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#read();
    addEventListener("hashchange", () => this.#read());
    this.#main.addEventListener("ik-change", () => this.#write());
  }

  #tab(view: string | null): HTMLAnchorElement | undefined {
    return this.#tabs.find((tab) => tab.dataset.view === view);
  }

  #read(): void {
    this.#known = location.hash;
    // "#embed" alone frames a saved copy's own example.
    const link = /^#?(embed)?$/.test(location.hash)
      ? `${savedLink()}&${location.hash.slice(1)}`
      : location.hash;
    const tab = this.#tab(parameter(link, "view")) ?? this.#tab(HOME);
    this.view = tab?.dataset.view ?? HOME;
    this.#isEmbedded = isEmbedded(link);
    this.#theme = /^(light|dark)$/.exec(parameter(link, "theme") ?? "")?.[0] ?? "";

    this.element =
      this.#elements.get(this.view) ?? (document.createElement(`ik-${this.view}`) as WidgetElement);
    this.#elements.set(this.view, this.element);
    this.element.classList.toggle("in-frame", this.#isEmbedded);
    this.element.classList.toggle("in-site", !this.#isEmbedded);
    this.element.link = link;
    if (!this.element.isConnected) this.#main.replaceChildren(this.element);

    for (const other of this.#tabs) other.ariaCurrent = other === tab ? "page" : null;
    document.documentElement.className = this.#isEmbedded ? `embedded ${this.#theme}` : this.#theme;
    document.title = this.view === HOME ? "IK Calculator" : `${tab?.text} – IK Calculator`;
  }

  #write(): void {
    // Reloading a frame should bring back what the teacher set.
    if (this.#isEmbedded) return;
    const link = linkTo(this.view, this.#theme && `theme=${this.#theme}`, this.element.link);
    // A view's tab leads back to it as it was left.
    this.#tab(this.view)?.setAttribute("href", link);
    if (this.#pause !== undefined || location.hash !== this.#known || link === this.#known) return;
    try {
      history.replaceState(null, "", link);
      this.#known = location.hash;
    } catch {
      // A sandboxed frame may forbid it, and then has no address bar to show it in.
      return;
    }
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#write();
    }, WRITE_INTERVAL);
  }
}
