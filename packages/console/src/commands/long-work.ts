import { signal } from "@lit-labs/signals";
import { html, nothing } from "lit";
import { cancelWork, followWork } from "../api/work.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";

const SIGN_AFTER_MS = 300;
/** A command with no progress to show is waiting for its turn. That is worth a dialog only after a while. */
const WAITING_AFTER_MS = 3000;

/** Shows that a request is waiting for its answer and, if the server has far to go, how far it has come. Closing that cancels it. */
export async function whileWorking<A>(title: string, id: string, answer: Promise<A>): Promise<A> {
  const share = signal<number | undefined>(undefined);
  const began = performance.now();
  const { classList } = document.documentElement;
  let closeDialog: (() => void) | undefined;
  let isOver = false;

  const cancel = (): void => cancelWork(id);
  const body = (close: () => void): unknown => {
    closeDialog = close;
    // It opens unasked, so the focus goes where a key that was meant for something else can cancel nothing.
    return html`<div class="inline-form">
      <progress aria-label="Work done" value=${share.get() ?? nothing}></progress>${button("Cancel", cancel, { look: "primary" })}
    </div>
    <p class="hint" tabindex="-1" autofocus>
      ${share.get() === undefined ? "Other work may be ahead of it. " : ""}Nothing is written until all of it is done.
    </p>`;
  };
  const show = async (done: number | undefined): Promise<void> => {
    if (done !== undefined) share.set(done);
    else if (performance.now() - began < WAITING_AFTER_MS) return;
    if (closeDialog) return;
    await openDialog({ title, look: "narrow", body });
    if (!isOver) cancel();
  };

  const sign = setTimeout(() => classList.add("is-waiting"), SIGN_AFTER_MS);
  const unfollow = followWork(id, show);
  try {
    return await answer;
  } finally {
    isOver = true;
    clearTimeout(sign);
    unfollow();
    classList.remove("is-waiting");
    closeDialog?.();
  }
}
