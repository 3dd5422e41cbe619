import { signal } from "@lit-labs/signals";
import { WORK_ID } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import type { Sending } from "../api/requests.ts";
import { cancelWork, followWork, newWorkId } from "../api/work.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";

const SIGN_AFTER_MS = 300;
const UPLOADING_AFTER_MS = 800;
/** A command with no progress to show is waiting for its turn. That is worth a dialog only after a while. */
const WAITING_AFTER_MS = 3000;

/** Shows that a request is waiting for its answer and, if it has far to go, how far it has come. Closing that cancels it. */
export async function whileWorking<A>(
  title: string,
  init: RequestInit & { readonly headers?: Readonly<Record<string, string>> },
  send: (init: Sending) => Promise<A>,
): Promise<A> {
  const id = newWorkId();
  const worked = signal<number | undefined>(undefined);
  const uploaded = signal<number | undefined>(undefined);
  const stopUpload = new AbortController();
  const began = performance.now();
  const { classList } = document.documentElement;
  let closeDialog: (() => void) | undefined;
  let isOver = false;

  // The server starts on a file only when it has all of it. From then on, only its answer tells what was written.
  const cancel = (): void => ((uploaded.get() ?? 1) < 1 ? stopUpload.abort() : cancelWork(id));
  const body = (close: () => void): unknown => {
    closeDialog = close;
    const [sent, done] = [uploaded.get(), worked.get()];
    const share = sent === undefined ? done : (sent + (done ?? 0)) / 2;
    // It opens unasked, so the focus goes where a key that was meant for something else can cancel nothing.
    return html`<div class="inline-form">
      <progress aria-label="Progress" value=${share ?? nothing}></progress>${button("Cancel", cancel, { look: "primary" })}
    </div>
    <p class="hint" tabindex="-1" autofocus>
      ${share === undefined ? "Other work may be ahead of it. " : ""}Nothing is saved until all of it is done.
    </p>`;
  };
  const showAfter = async (ms: number): Promise<void> => {
    if (closeDialog || performance.now() - began < ms) return;
    classList.remove("is-waiting");
    await openDialog({ title, look: "narrow", body });
    if (!isOver) cancel();
  };
  const onUploaded = (share: number): void => {
    uploaded.set(share);
    void showAfter(UPLOADING_AFTER_MS);
  };

  const sign = setTimeout(() => classList.add("is-waiting"), SIGN_AFTER_MS);
  const unfollow = followWork(id, (share) => {
    if (share !== undefined) worked.set(share);
    void showAfter(share === undefined ? WAITING_AFTER_MS : 0);
  });
  try {
    const headers = { ...init.headers, [WORK_ID]: id };
    return await send({ ...init, headers, signal: stopUpload.signal, onUploaded });
  } finally {
    isOver = true;
    clearTimeout(sign);
    unfollow();
    classList.remove("is-waiting");
    closeDialog?.();
  }
}
