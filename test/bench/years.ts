import { join } from "node:path";
import { openService } from "../support/service.ts";
import { found } from "./busy-campaign.ts";
import { figure, note, timed } from "./measure.ts";

export async function years(campaigns) {
  const service = openService(join(campaigns.folder, `years-${process.pid}.db`));
  await found(service);
  for (let number = 1; number <= 20; number += 1) {
    await service.send(`site add Site${number} --recurring`);
    await service.send(`ward add Ward${number} --spells 7`);
  }
  const ms = await timed(() => service.send("advance 1095d"));
  note("Three years in one step, with twenty sites and twenty wards", `${figure(ms / 1000)} s`);
  await service.close();
}
