// Keeps a drag smooth on a slow computer: the parts that a frame has no time for wait their turn.

/** No more parts are begun this long after a move came in, in ms. */
const FRAME_BUDGET = 3;
/** Once the pointer has rested this long, all that is still waiting is shown, in ms. */
const REST_TIME = 100;

export class Turns {
  readonly #catchUp: () => void;
  #next = 0;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(catchUp: () => void) {
    this.#catchUp = catchUp;
  }

  /** Shows at least one of `parts`, and all if there is time since `start`. */
  take(parts: (() => void)[], start: number): void {
    this.cancel();
    for (let left = parts.length - 1; left >= 0; left--) {
      this.#next %= parts.length;
      parts[this.#next++]?.();
      if (left === 0 || performance.now() - start < FRAME_BUDGET) continue;
      this.#resting = setTimeout(this.#catchUp, REST_TIME);
      return;
    }
  }

  cancel(): void {
    clearTimeout(this.#resting);
  }
}
