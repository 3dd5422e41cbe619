import { inTurns, note, report, timed } from "./measure.ts";
import { serve } from "./servers.ts";

const TRIP = "travel astral Heralds --to Elysium --by astral-spell --auto";
const TRIALS = 200_000;

/** Both are asked through a server, about the same party in a campaign of their own. */
export async function forecasts(campaigns, scale, release: string | undefined) {
  if (!release) return note("Forecast trials a second", "skipped: it needs --release");
  const servers = [await serve(campaigns.scratch()), await serve(campaigns.scratch(), release)];
  try {
    for (const server of servers) {
      const sheet = "--class magic-user --level 18 --hp 400 --int 17 --save-magic 11 --system-shock 90";
      const names = ["Ilsa", "Bram", "Oake"];
      for (const line of [
        "init Bench",
        ...names.map((name) => `character add ${name} ${sheet}`),
        `party add Heralds ${names.join(" ")}`,
      ])
        await server.send(line);
    }
    const rateOf = (server) => async () =>
      (1000 * TRIALS) / (await timed(() => server.send(`forecast --trials ${TRIALS} -- ${TRIP}`)));
    const rates = await inTurns(scale(3), ...servers.map(rateOf));
    report("Forecast astral trips, against an earlier release", rates, "a second", { atLeast: 5 });
  } finally {
    for (const server of servers) await server.stop();
  }
}
