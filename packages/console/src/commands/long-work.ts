import { signal } from "@lit-labs/signals";
import { Progress } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";
import { html, nothing } from "lit";
import { request } from "../api/requests.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";

const SIGN_AFTER_MS = 300;
const ASK_EVERY_MS = 800;
/** A command with no progress to show is waiting for its turn. That is worth a dialog only after a while. */
const WAITING_AFTER_MS = 3000;

/** Shows that a command is waiting for its answer and, if the server has far to go, how far it has come. Closing that cancels it. */
export async function whileWorking<A>(title: string, id: string, answer: Promise<A>): Promise<A> {
  const url = `api/work/${id}`;
  const share = signal<number | undefined>(undefined);
  const began = performance.now();
  const { classList } = document.documentElement;
  let closeDialog: (() => void) | undefined;
  let isOver = false;

  // Whether it was in time is told by the command's own answer.
  const cancel = (): unknown => request(Schema.Unknown, url, { method: "DELETE" }).catch(() => {});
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
  const askAfterIt = async (): Promise<void> => {
    const progress = await request(Progress, url).catch(() => undefined);
    if (isOver || !progress) return;
    if (progress.total > 0) share.set(progress.done / progress.total);
    else if (performance.now() - began < WAITING_AFTER_MS) return;
    if (closeDialog) return;
    await openDialog({ title, look: "narrow", body });
    if (!isOver) cancel();
  };

  const sign = setTimeout(() => classList.add("is-waiting"), SIGN_AFTER_MS);
  const asking = setInterval(askAfterIt, ASK_EVERY_MS);
  try {
    return await answer;
  } finally {
    isOver = true;
    clearTimeout(sign);
    clearInterval(asking);
    classList.remove("is-waiting");
    closeDialog?.();
  }
}
