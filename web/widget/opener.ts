// A box that takes a table: typed, pasted, dropped, or opened from a file.

import type { Change } from "./chart.ts";
import { h } from "./dom.ts";

/** More than any model accepts, so that a huge file is refused without being read whole. */
const MOST_BYTES = 2 ** 25;
/** A textarea takes seconds to lay out much more text than this. */
const MOST_SHOWN = 30_000;

/** What the model is given by `open`. */
export function opener(label: string, placeholder: string): HTMLElement {
  const text = { id: "opener", rows: "5", wrap: "off", spellcheck: "false", placeholder };
  const accept = ".csv,.tsv,.txt,.dat,text/*";
  return h(
    "div",
    { class: "opener field" },
    h("label", { for: "opener" }, label),
    h("textarea", text),
    h("input", { type: "file", accept, hidden: "" }),
    h(
      "div",
      { class: "buttons" },
      h("button", { type: "button" }, "Open a file…"),
      h("button", { type: "button" }, "Clear"),
    ),
    h("p", { class: "message", role: "status" }),
  );
}

export class Opener {
  readonly #change: Change;
  readonly #text: HTMLTextAreaElement;
  readonly #message: Element;
  /** Kept for the new model that an element gets when it returns to a document. */
  #opened: [fileName: string, bytes: Uint8Array] | undefined;
  /** Counts what has been given, so that a slow file cannot replace something newer. */
  #turn = 0;

  constructor(box: HTMLElement, change: Change) {
    this.#change = change;
    this.#message = box.querySelector(".message") as Element;
    this.#text = box.querySelector("textarea") as HTMLTextAreaElement;
    const text = this.#text;
    const picker = box.querySelector("input") as HTMLInputElement;
    const [pick, clear] = box.querySelectorAll("button");

    text.addEventListener("input", () => this.#openText(text.value));
    text.addEventListener("paste", (event) => {
      this.#divertIfLong(event, event.clipboardData?.getData("text/plain"));
    });
    text.addEventListener("beforeinput", (event) => this.#divertIfLong(event, event.data));
    pick?.addEventListener("click", () => picker.click());
    clear?.addEventListener("click", () => {
      text.value = "";
      this.#openText("");
    });
    picker.addEventListener("change", () => {
      void this.#openFile(picker.files?.[0]);
      // The same file can then be opened again after it has been edited.
      picker.value = "";
    });
    const dropZone = box.closest("details") ?? box;
    dropZone.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    dropZone.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      dropZone.setAttribute("open", "");
      void this.#openFile(file);
    });
  }

  reopen(): void {
    const opened = this.#opened;
    if (opened) this.#change((model) => model.open(...opened));
  }

  #divertIfLong(event: Event, added: string | null | undefined): void {
    if (!added || added.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#text;
    this.#text.value = "";
    this.#openText(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
    this.#message.textContent = "What you pasted is too long to show in this box.";
  }

  #openText(text: string): void {
    this.#open("", new TextEncoder().encode(text.slice(0, MOST_BYTES)));
  }

  async #openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const turn = ++this.#turn;
    try {
      const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
      if (turn === this.#turn) this.#open(file.name, new Uint8Array(bytes));
    } catch {
      this.#message.textContent = `“${file.name}” could not be opened.`;
    }
  }

  #open(fileName: string, bytes: Uint8Array): void {
    this.#turn += 1;
    this.#message.textContent = "";
    this.#opened = [fileName, bytes];
    this.reopen();
  }
}
