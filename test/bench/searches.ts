import { openService } from "../support/service.ts";
import { figure, inTurns, note, report, timed } from "./measure.ts";

const SEARCHES = [
  ["rumour"],
  ["t"],
  ["morale guar"],
  ["shelter --party Wardens"],
  ["rumour --session 1"],
  ["the", { asPlayer: true }],
  // Words that are not there at all, and two common ones that are never together.
  ["zeppelin"],
  ["rumour morale"],
] as const;

export async function searches(campaigns, scale) {
  const services = ["huge", "small"].map((size) => openService(campaigns.copyOf(size)));
  const [huge] = services;
  await huge.send("state");
  const first = await timed(() => huge.send("search rumour"));
  note(
    `The first search of ${campaigns.label("huge")} events, which fills the index`,
    `${figure(first / 1000)} s`,
  );

  const sizes = `at ${campaigns.label("huge")} events, against ${campaigns.label("small")}`;
  for (const [words, extras] of SEARCHES) {
    const line = `search ${words.replace(/^\w+ \w+$/, '"$&"')}`;
    const measurements = services.map((service) => () => timed(() => service.send(line, extras)));
    const work = `A page of \`${line}${extras ? " --as-player" : ""}\` ${sizes}`;
    report(work, await inTurns(scale(100), ...measurements), "ms", { atMost: 3 });
  }
  for (const service of services) await service.close();
}
