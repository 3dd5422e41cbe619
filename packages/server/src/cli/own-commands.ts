import { choice, flag, type InputOf, integer, optional, text } from "@silvercord/core/engine";
import { DEFAULT_PORT } from "../links.ts";
import { withClient } from "./client.ts";
import { type CliEntry, defineOwn } from "./entries.ts";
import { show } from "./output.ts";

// Each loads its code when it is run, so that no other command pays for it at start-up.

const fileField = text("The file", 4096);

const SERVE_FIELDS = {
  port: optional(integer(`${DEFAULT_PORT} by default; 0 takes any free one`, 0, 65_535)),
  host: optional(text("What to listen on; by default 127.0.0.1, which only this machine can reach", 255)),
  url: optional(text("The address that members use, if it is a proxy's or has a name", 255)),
  demo: flag("Make the sample campaign if there is no campaign yet"),
  noLink: flag("Print no operator's link, as when the output goes to a log"),
  log: optional(
    choice("Which requests to log; by default errors at a terminal, and otherwise writes", [
      "all",
      "writes",
      "errors",
    ]),
  ),
};
export type ServeOptions = InputOf<typeof SERVE_FIELDS>;

const serve = defineOwn({
  name: "serve",
  summary: "Serve the web console and the API",
  fields: SERVE_FIELDS,
  run: async (settings, options) => (await import("./serve.ts")).serve(settings, options),
});

const exportCampaign = defineOwn({
  name: "export",
  summary: "Write the campaign, with every timeline, to a file",
  positionals: ["file"],
  fields: { file: fileField, backup: flag("With the secret dice keys; for the owner only") },
  async run(settings, { file, backup = false }) {
    const { exportTo } = await import("./files.ts");
    await show(
      await withClient(settings, false, (client) =>
        exportTo(client, file, { backup, replace: settings.yes ?? false }),
      ),
      settings,
    );
  },
});

const importCampaign = defineOwn({
  name: "import",
  summary: "Verify an export, and make a campaign of it",
  positionals: ["file"],
  fields: { file: fileField, as: optional(text("Another name for the campaign", 120)) },
  async run(settings, { file, as }) {
    const { importFrom } = await import("./files.ts");
    await show(await withClient(settings, true, (client) => importFrom(client, file, as)), settings);
  },
});

export const OWN_COMMANDS: readonly CliEntry[] = [serve, exportCampaign, importCampaign];
