import { Founded } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { asFailure, Failure, request } from "../api/requests.ts";
import { refresh } from "../api/revision.ts";
import { openCampaign } from "../app/address.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { onSubmit } from "../ui/events.ts";
import { loading, refusal } from "../ui/states.ts";

export function importButton(): TemplateResult {
  return button("Import a campaign", openImport);
}

function openImport(): void {
  let status: Failure | "importing" | undefined;
  const send = async (fields: FormData, close: () => void): Promise<void> => {
    if (status === "importing") return;
    status = "importing";
    const name = String(fields.get("name")).trim();
    const url = `api/import?${new URLSearchParams(name ? { as: name } : {})}`;
    const outcome = await request(Founded, url, { method: "POST", body: fields.get("file") }).catch(
      asFailure,
    );
    if (outcome instanceof Failure) status = outcome;
    else {
      close();
      openCampaign(outcome.campaign);
    }
    refresh();
  };
  void openDialog({
    title: "Import a campaign",
    body: (close) => html`<form class="stack" @submit=${onSubmit((fields) => send(fields, close))}>
      <p class="lead">The file is verified first, and lands whole or not at all.</p>
      <div class="fields">
        <label class="field">An exported campaign<input name="file" type="file" required /></label>
        <label class="field">Another name for it<input name="name" autocomplete="off" /></label>
      </div>
      ${status === "importing" ? loading() : status && refusal(status)}
      <div class="buttons end"><button class="primary">Import</button></div>
    </form>`,
  });
}
