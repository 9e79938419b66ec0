// One canvas: sized for the screen, painted by Rust, and forwarding pointer and key events.

import { h, setAttribute } from "./dom.ts";
import type { Model } from "./wasm.ts";

interface Painted {
  description: string;
  handles: [label: string, x: number, y: number][];
}

/** Runs a change on the model, if there is one yet, and shows the outcome. */
export type Change = (change: (model: Model) => void) => void;

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const FINE_STEP = 0.1;
/** How far a finger moves sideways, in pixels, before it is dragging the background. */
const SWIPE = 8;

export class Chart {
  readonly frame: HTMLElement;
  readonly name: string;
  readonly #canvas: HTMLCanvasElement;
  readonly #change: Change;
  /** An element over each painted handle, so that it can take focus. */
  readonly #handles: HTMLElement[] = [];
  #width = 0;
  #height = 0;
  #pointer: number | undefined;
  /** A touch away from the handles. It may be the start of a scroll, so nothing moves yet. */
  #undecided: PointerEvent | undefined;

  constructor(frame: HTMLElement, change: Change) {
    this.frame = frame;
    this.name = frame.dataset.chart ?? "";
    this.#canvas = frame.querySelector("canvas") as HTMLCanvasElement;
    this.#change = change;
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    frame.addEventListener("pointerup", ({ pointerId }) => {
      // A tap puts the handle there, as a click does.
      if (pointerId === this.#undecided?.pointerId) this.#press(this.#undecided);
      this.#release(pointerId, false);
    });
    frame.addEventListener("pointercancel", (event) => this.#release(event.pointerId, true));
    frame.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Reads the size apart from painting, which then never forces a layout. */
  measure(): void {
    this.#width = this.frame.clientWidth;
    this.#height = this.frame.clientHeight;
  }

  paint(model: Model, palette: string[], density: number): void {
    const painted = this.#paintOn(this.#canvas, model, palette, density);
    if (!painted) return;
    for (const handle of this.#handles.splice(painted.handles.length)) handle.remove();
    painted.handles.forEach(([label, x, y], index) => {
      const handle = this.#handles[index] ?? this.#addHandle();
      handle.style.translate = `${x}px ${y}px`;
      // A screen reader would read out the new name on every frame.
      if (model.isPlaying() && handle.matches(":focus")) return;
      setAttribute(handle, "aria-label", `${label}. Arrow keys move it, finely with Shift.`);
    });
  }

  /** The chart on a canvas of its own. */
  copy(model: Model, palette: string[], density: number): HTMLCanvasElement {
    const canvas = h("canvas", { role: "img" });
    this.#paintOn(canvas, model, palette, density);
    return canvas;
  }

  svg(model: Model, palette: string[]): string {
    return model.svg(this.name, palette, this.#width, this.#height);
  }

  #paintOn(
    canvas: HTMLCanvasElement,
    model: Model,
    palette: string[],
    density: number,
  ): Painted | undefined {
    const [width, height] = [this.#width, this.#height];
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return undefined;
    setAttribute(canvas, "width", String(Math.round(width * density)));
    setAttribute(canvas, "height", String(Math.round(height * density)));
    const painted: Painted = model.paint(this.name, context, palette, width, height, density);
    setAttribute(canvas, "aria-label", painted.description || "Nothing to show.");
    return painted;
  }

  #addHandle(): HTMLElement {
    // As an application, it gets the arrow keys that a screen reader would otherwise keep.
    const role = { role: "application", "aria-roledescription": "draggable point" };
    const handle = h("div", { class: "handle", tabindex: "0", ...role });
    this.#handles.push(handle);
    return this.frame.appendChild(handle);
  }

  #pixel({ clientX, clientY }: PointerEvent): [number, number] {
    // The page around the element may have scaled it.
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [((clientX - left) * this.#width) / width, ((clientY - top) * this.#height) / height];
  }

  #down(event: PointerEvent): void {
    // An element that is moved or removed during a drag never hears that drag end.
    if (event.isPrimary && this.#pointer !== undefined) this.#release(this.#pointer, false);
    if (event.button !== 0 || this.#pointer !== undefined) return;
    const isOnHandle = this.#handles.includes(event.target as HTMLElement);
    if (event.pointerType === "touch" && !isOnHandle) this.#undecided = event;
    else this.#press(event);
  }

  #move(event: PointerEvent): void {
    const start = this.#undecided;
    if (event.pointerId === start?.pointerId) {
      const across = Math.abs(event.clientX - start.clientX);
      const isSideways = across > Math.max(SWIPE, Math.abs(event.clientY - start.clientY));
      // The styles say which charts keep a sideways swipe from the browser.
      if (isSideways && getComputedStyle(this.frame).touchAction !== "auto") this.#press(start);
    }
    if (event.pointerId !== this.#pointer) return;
    if (event.isTrusted && event.buttons === 0) this.#release(event.pointerId, false);
    else this.#change((model) => model.dragTo(...this.#pixel(event)));
  }

  #press(event: PointerEvent): void {
    this.#undecided = undefined;
    this.#change((model) => {
      if (!model.press(this.name, ...this.#pixel(event), event.pointerType === "touch")) return;
      this.#pointer = event.pointerId;
      this.#pin(true);
      if (event.isTrusted) this.frame.setPointerCapture(event.pointerId);
    });
  }

  #release(pointer: number, isCancelled: boolean): void {
    this.#undecided = undefined;
    if (pointer !== this.#pointer) return;
    this.#pointer = undefined;
    this.#pin(false);
    this.#change((model) => model.release(isCancelled));
  }

  /** Holds all that comes before the chart at its height, so that a drag cannot move the chart. */
  #pin(isPinned: boolean): void {
    for (let inner: Element | null = this.frame; inner; inner = inner.parentElement) {
      for (let before = inner.previousSibling; before; before = before.previousSibling) {
        const { style, offsetHeight } = before as HTMLElement;
        if (style) style.height = isPinned ? `${offsetHeight}px` : "";
      }
    }
  }

  #key(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.#pointer !== undefined) this.#release(this.#pointer, true);
    const arrow = ARROWS[event.key];
    const handle = this.#handles.indexOf(event.target as HTMLElement);
    if (!arrow || handle < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const size = event.shiftKey ? FINE_STEP : 1;
    this.#change((model) => model.step(this.name, handle, arrow[0] * size, arrow[1] * size));
  }
}
