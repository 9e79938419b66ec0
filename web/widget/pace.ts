// Keeps a drag smooth on a slow computer, by showing only the picture for most of its moves.

/** If showing everything takes less script than this, every move does, in ms. */
const QUICK = 4;
/** Otherwise everything is shown this often, and when the pointer has rested this long, in ms. */
const INTERVAL = 100;

export class Pace {
  readonly #catchUp: () => void;
  #shownAt = 0;
  #cost = 0;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(catchUp: () => void) {
    this.#catchUp = catchUp;
  }

  /** Hears that everything has been shown, for a change that came in at `start`. */
  shown(start: number): void {
    this.cancel();
    this.#shownAt = performance.now();
    this.#cost = this.#shownAt - start;
  }

  /** Whether a move that came in at `start` shows only the picture. The rest will follow. */
  putsOff(start: number): boolean {
    if (this.#cost < QUICK || start - this.#shownAt >= INTERVAL) return false;
    this.cancel();
    this.#resting = setTimeout(this.#catchUp, INTERVAL);
    return true;
  }

  cancel(): void {
    clearTimeout(this.#resting);
  }
}
