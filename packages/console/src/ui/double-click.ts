// One intent is one command. The second half of a double click would land on whatever the first had put in its place.

let hasActed = false;

/** Notes that the last click gave a command or opened a dialog. */
export function spendClick(): void {
  hasActed = true;
}

for (const type of ["mousedown", "click"] as const) {
  addEventListener(
    type,
    (click) => {
      if (click.detail === 1 && type === "mousedown") hasActed = false;
      if (click.detail < 2 || !hasActed) return;
      click.preventDefault();
      click.stopPropagation();
    },
    { capture: true },
  );
}
