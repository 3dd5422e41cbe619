import { type GameSessions, Receipt } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { asFailure, Failure, request, urlOf } from "../api/requests.ts";
import { gameSessions } from "../app/known.ts";
import { showReceipt } from "../commands/outcome.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { empty, whenLoaded } from "../ui/states.ts";
import { toast } from "../ui/toasts.ts";

/** Lists the game sessions, to show again the receipt that one ended with. */
export function openReceipts(): void {
  void openDialog({
    title: "Receipts",
    body: () =>
      whenLoaded(gameSessions, ({ gameSessions: all }) =>
        all.length > 0
          ? html`<ul class="rows">${all.toReversed().map(row)}</ul>`
          : empty("audit", "No game session yet", "Each one ends with a receipt."),
      ),
  });
}

function row({ number, title, dm, party, date, open }: GameSessions["gameSessions"][number]): TemplateResult {
  return html`<li>
    <div>Game session ${number}${title && `: ${title}`}<p class="hint">${[dm, party, date].filter(Boolean).join(" · ")}</p></div>
    ${open ? html`<span class="hint">Still open</span>` : button("Show receipt", () => show(number), { look: "small" })}
  </li>`;
}

async function show(session: number): Promise<void> {
  const answer = await request(Receipt, urlOf({ name: "session receipt", input: { session } })).catch(
    asFailure,
  );
  if (answer instanceof Failure) toast(answer.message);
  else showReceipt(`Game session ${session}`, answer.receipt);
}
