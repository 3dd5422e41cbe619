import { signal } from "@lit-labs/signals";
import { Founded } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { asFailure, Failure, request } from "../api/requests.ts";
import { refresh } from "../api/revision.ts";
import { openCampaign } from "../app/address.ts";
import { whileWorking } from "../commands/long-work.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { onSubmit } from "../ui/events.ts";
import { loading, refusal } from "../ui/states.ts";

export function importButton(): TemplateResult {
  return button("Import a campaign", openImport);
}

function openImport(): void {
  const status = signal<Failure | "importing" | undefined>(undefined);
  const send = async (fields: FormData, close: () => void): Promise<void> => {
    if (status.get() === "importing") return;
    status.set("importing");
    const name = String(fields.get("name")).trim();
    const url = `api/import?${new URLSearchParams(name ? { as: name } : {})}`;
    const init = { method: "POST", body: fields.get("file") };
    const outcome = await whileWorking("Importing", init, (followed) =>
      request(Founded, url, followed),
    ).catch(asFailure);
    if (outcome instanceof Failure) status.set(outcome);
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
        <label class="field">Name<input name="name" placeholder="As in the file" autocomplete="off" /></label>
      </div>
      ${statusShown(status.get())}
      <div class="buttons end"><button class="primary">Import</button></div>
    </form>`,
  });
}

function statusShown(status: Failure | "importing" | undefined): TemplateResult | undefined {
  return status === "importing" ? loading() : status && refusal(status);
}
