import { openService } from "../support/service.ts";
import { inTurns, report, timed } from "./measure.ts";

const TRIP = "travel astral Heralds --to Elysium --by astral-spell --auto";
const TRIALS = 20_000;
const TRIPS = 200;

export async function forecasts(campaigns, scale) {
  const service = openService(campaigns.copyOf("tiny"));
  const rates = await inTurns(
    scale(10),
    async () => (1000 * TRIALS) / (await timed(() => service.send(`forecast --trials ${TRIALS} -- ${TRIP}`))),
    async () => {
      const safely = { dice: ["cord-save=20"] };
      let ms = 0;
      for (let count = 0; count < TRIPS; count += 1) {
        ms += await timed(() => service.send(TRIP, safely));
        // Untimed. It is refused when the wind has blown the party home already.
        await service.send("return Heralds --auto", safely).catch(() => {});
      }
      return (1000 * TRIPS) / ms;
    },
  );
  report("Forecast astral trips, against playing them into SQLite", rates, "a second", { atLeast: 100 });
  await service.close();
}
