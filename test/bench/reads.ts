import { openService } from "../support/service.ts";
import { inTurns, report, timed } from "./measure.ts";

const FILTERS = [
  "--person Second",
  "--party Wardens",
  "--character Heralds2",
  "--purpose wind-effect",
  "--die d8",
  "--source physical",
  "--session 1",
];

/** Spread evenly over 0 to 1 without repeating, so that every run asks for the same moments. */
const scattered = (round: number) => ((round + 1) * 0.618_033_988_75) % 1;

export async function reads(campaigns, scale) {
  const open = (...names: string[]) => names.map((name) => openService(campaigns.files[name]));
  const compare = async (work: string, services, measure, atMost: number) =>
    report(
      work,
      await inTurns(scale(200), ...services.map((service) => (round) => measure(service, round))),
      "ms",
      { atMost },
    );
  const pastMoment = async (service, round: number, line: string) => {
    service.lastSeq ??= (await service.send("state")).lastSeq;
    await service.forgetWorlds();
    return timed(() => service.send(`${line} ${Math.ceil(scattered(round) * service.lastSeq)}`));
  };
  const world = (service, round: number) => pastMoment(service, round, "state --at");

  const bySize = open("huge", "small");
  const sizes = `at ${campaigns.label("huge")} events, against ${campaigns.label("small")}`;
  await compare(`The world at a past moment, cold, ${sizes}`, bySize, world, 2);

  const byUndos = open("undone", "notUndone");
  const undos = `after ${campaigns.undos.toLocaleString("en")} undos, against none`;
  await compare(`The world at a past moment, cold, ${undos}`, byUndos, world, 2);
  await compare(
    `The latest world, cold, ${undos}`,
    byUndos,
    (service) => service.forgetWorlds().then(() => timed(() => service.send("state"))),
    2,
  );
  await compare(
    `The latest page of the log ${undos}`,
    byUndos,
    (service) => timed(() => service.send("log")),
    2,
  );

  for (const filter of FILTERS)
    await compare(
      `A page of \`rolls ${filter}\` ${sizes}`,
      bySize,
      (service) => timed(() => service.send(`rolls --list-only ${filter}`)),
      3,
    );
  await compare(
    `A page of \`rolls --timeline main\` ${sizes}`,
    bySize,
    (service) => timed(() => service.send("rolls --list-only", { timeline: "main" })),
    3,
  );
  for (const service of [...bySize, ...byUndos]) await service.close();
}
