// Tells a screen reader the outcome, once it has settled.

import { h, setText } from "./dom.ts";

/** How long typing or dragging has to pause before a new verdict is announced, in ms. */
const SETTLE_TIME = 700;

export class Announcer {
  readonly region = h("p", { class: "announcer unseen", role: "status" });
  #announced: string | undefined;
  #latest: string | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  follow(summary: string, isPlaying: boolean): void {
    // The frames of an animation never pause, and must not put off the news that it has begun.
    if (isPlaying && summary === this.#latest) return;
    this.#latest = summary;
    // What the element opens on is not news.
    this.#announced ??= summary;
    this.cancel();
    if (summary === this.#announced) return;
    this.#settling = setTimeout(() => {
      this.#announced = summary;
      setText(this.region, summary);
    }, SETTLE_TIME);
  }

  cancel(): void {
    clearTimeout(this.#settling);
  }
}

/** Adds each verdict on show that `summary` leaves out, such as the one on a student's answer. */
export function withVerdicts(summary: string, sections: HTMLElement[]): string {
  let text = summary;
  for (const section of sections) {
    const [status, sentence] = section.querySelectorAll(".verdict > :is(strong, p)");
    if (!sentence || text.includes(sentence.textContent ?? "")) continue;
    text += ` ${status?.textContent}. ${sentence.textContent}`;
  }
  return text;
}
