/** How near an end of the list counts as being at it. */
const END_PX = 40;
/** How near an end it is time to fetch more. */
const NEAR_PX = 500;

/** Keeps the reader's place in a list of `data-seq` rows while rows come and go at both ends. */
export class ScrollKeeper {
  /** Whether the reader is at the end, and so wants to stay there. */
  isAtEnd = true;
  #top = 0;
  #place: { readonly seq: string; readonly offsetPx: number } | undefined;

  /** Call it before the rows change. */
  remember(list: HTMLElement): void {
    const rows = [...list.querySelectorAll<HTMLElement>("[data-seq]")];
    // The first row can be a part of a run of quiet checks, and merge with the rest when they are fetched.
    const row = rows.find(({ offsetTop }, index) => index > 0 && offsetTop >= list.scrollTop) ?? rows.at(-1);
    this.#place = row && { seq: row.dataset.seq ?? "", offsetPx: row.offsetTop - list.scrollTop };
  }

  restore(list: HTMLElement): void {
    const row = list.querySelector<HTMLElement>(`[data-seq="${this.#place?.seq}"]`);
    if (row && this.#place) this.moveTo(list, row.offsetTop - this.#place.offsetPx);
  }

  moveTo(list: HTMLElement, top: number): void {
    if (Math.abs(list.scrollTop - top) >= 1) list.scrollTop = top;
    this.#note(list);
  }

  /** Call it on scroll. It says which end the reader is heading for and has nearly reached. */
  scrolled(list: HTMLElement): "start" | "end" | undefined {
    const moved = list.scrollTop - this.#top;
    if (moved !== 0) this.#note(list);
    if (moved < 0 && list.scrollTop < NEAR_PX) return "start";
    return moved > 0 && leftBelow(list) < NEAR_PX ? "end" : undefined;
  }

  #note(list: HTMLElement): void {
    this.#top = list.scrollTop;
    this.isAtEnd = leftBelow(list) < END_PX;
  }
}

function leftBelow({ scrollHeight, scrollTop, clientHeight }: HTMLElement): number {
  return scrollHeight - scrollTop - clientHeight;
}
