import { signal } from "@lit-labs/signals";
import { Progress } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";
import { html } from "lit";
import { request } from "../api/requests.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";

const SIGN_AFTER_MS = 300;
const ASK_EVERY_MS = 800;

/** Shows that a command is waiting for its answer and, if the server has far to go, how far it has come. */
export async function whileWorking<A>(title: string, id: string, answer: Promise<A>): Promise<A> {
  const url = `api/work/${id}`;
  const share = signal(0);
  const { classList } = document.documentElement;
  let closeDialog: (() => void) | undefined;
  let isOver = false;

  // Whether it was in time is told by the command's own answer.
  const cancel = (): unknown => request(Schema.Unknown, url, { method: "DELETE" }).catch(() => {});
  const body = (close: () => void): unknown => {
    closeDialog = close;
    return html`<div class="inline-form">
      <progress aria-label="Work done" value=${share.get()}></progress>${button("Cancel", cancel)}
    </div>
    <p class="hint">Nothing is written until all of it is done.</p>`;
  };
  const askAfterIt = async (): Promise<void> => {
    const progress = await request(Progress, url).catch(() => undefined);
    if (isOver || !progress?.total) return;
    share.set(progress.done / progress.total);
    if (!closeDialog) void openDialog({ title, look: "narrow", body });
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
