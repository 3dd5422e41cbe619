import { folded, type Ref, sameName } from "../../text/names.ts";
import type { Refusal } from "../../text/refusal.ts";
import type { RollEvent } from "../audit/causes.ts";
import { GameSessionEnded } from "../game-sessions/game-sessions.ts";
import type { Draft } from "../log/event.ts";
import { firstThrowOf } from "../log/refs.ts";
import type { OnProgress } from "../play/command-run.ts";
import { callOf } from "../timelines/carrying.ts";
import { contrastAll, differs, inBrief } from "../timelines/outcomes.ts";
import { idOf, type Recorded, rollsOf } from "../timelines/recorded.ts";
import type { Retold } from "../timelines/retelling.ts";
import type { Narrator } from "../views/story.ts";
import { groupedBy } from "../world/lists.ts";
import { isCharacterId } from "../world/things.ts";
import { bearsOn, type Footprint, makerOf, refsIn } from "./footprint.ts";
import type { Choice, Conflict } from "./merge-schema.ts";
import { isSessionMark } from "./narrowing.ts";
import { byCall, type Sides, showsTheSame } from "./offers.ts";
import { startsSession } from "./order.ts";

/** A conflict, with the commands at stake. To choose a side takes out the other's, unless it is over rolls. */
export interface Clash extends Pick<Conflict, "key" | "kind" | "text"> {
  readonly ours: readonly Recorded[];
  readonly theirs: readonly Recorded[];
  readonly choices: readonly Choice[];
  /** For one over rolls: the thing rolled for, and the other side's rolls. */
  readonly rolled?: { readonly subject: string; readonly rolls: readonly RollEvent[] };
}

/** What is at stake in a merge. */
export interface Stakes {
  /** The commands that only this side has played. */
  readonly own: readonly Recorded[];
  /** What the other side has played, corrected or taken out. */
  readonly offered: readonly Recorded[];
  /** Those of them that are new. */
  readonly incoming: ReadonlySet<Recorded>;
  readonly footprint: (command: Recorded) => Footprint;
}

/** Marks the key of a conflict over one of this side's commands, whose ref the other side may use for something else. */
export const HERE = "here:";

const ONE_AT_A_TIME =
  " To keep both, end yours and merge again. If both are the file's, have the owner merge it.";

/** The parties and things that both sides have changed. */
export function changedOnBothSides({ own, incoming, footprint }: Stakes, parties: readonly Ref[]): Clash[] {
  // What a retelling put in to take a party on was nobody's choice.
  const played = (
    commands: readonly Recorded[],
    ids: (print: Footprint) => readonly string[],
  ): Map<string, Recorded[]> => {
    const pairs = commands.flatMap((command) => ids(footprint(command)).map((id) => ({ id, command })));
    const groups = [...groupedBy(pairs, ({ id }) => id)].map(
      ([id, group]) => [id, group.map(({ command }) => command)] as const,
    );
    return new Map(
      groups.filter(([, group]) => group.some(({ given }) => given.data.retelling !== "implied")),
    );
  };
  const onBoth = (
    ids: (print: Footprint) => readonly string[],
  ): { id: string; ours: Recorded[]; theirs: Recorded[] }[] => {
    const here = played(own, ids);
    return [...played([...incoming], ids)].flatMap(([id, theirs]) => {
      const ours = here.get(id);
      return ours ? [{ id, ours, theirs }] : [];
    });
  };
  const choices = ["ours", "theirs", "both"] as const;
  const ofParties = onBoth((print) => print.parties).map(({ id, ...sides }): Clash => {
    const key = parties.find((party) => party.id === id)?.name ?? id;
    return { key, kind: "party", text: `Both sides have played ${key}.`, ...sides, choices };
  });
  const isWithinParty = (commands: readonly Recorded[]): boolean =>
    commands.every((command) =>
      ofParties.some(({ ours, theirs }) => ours.includes(command) || theirs.includes(command)),
    );
  const ofThings = onBoth((print) => print.things.map(({ id }) => id))
    .filter(({ id, ours, theirs }) => !(isCharacterId(id) && isWithinParty([...ours, ...theirs])))
    .map(({ id, ours, theirs }): Clash => {
      const refs = [...ours, ...theirs]
        .flatMap((command) => footprint(command).things)
        .filter((ref) => ref.id === id);
      const key = refs.find(({ name }) => name !== id)?.name ?? id;
      return { key, kind: "thing", text: `Both sides have changed ${key}.`, ours, theirs, choices };
    });
  return [...ofParties, ...ofThings];
}

/** The things that each side has rolled for in commands of its own, as a site is checked by whichever command brings its day. */
export function rolledOnBothSides(
  { ours, theirs, base }: Sides,
  chosen: readonly Recorded[],
  nameOf: (id: string) => string | undefined,
  narrator: Narrator,
): Clash[] {
  const [ourRolls, baseRolls, there] = [byCall(ours), byCall([...base.values()]), new Set(theirs.map(idOf))];
  const twice = rollsOf(chosen).flatMap((roll) => {
    const [own, old] = [ourRolls, baseRolls].map((rolls) => rolls.get(callOf(roll.data)));
    const isNew = !old || firstThrowOf(old) !== firstThrowOf(roll);
    return own && isNew && !there.has(own.command) && !showsTheSame(own, roll) ? [{ own, roll }] : [];
  });
  return [...groupedBy(twice, ({ roll }) => roll.data.address.split("/", 1).join(""))].map(
    ([subject, pairs]) => {
      const [rolls, own] = [pairs.map(({ roll }) => roll), pairs.map((pair) => pair.own)];
      const [about = ""] = rolls.map(({ data }) => data.about);
      const within = (commands: readonly Recorded[], made: readonly RollEvent[]): Recorded[] =>
        commands.filter((command) => made.some((roll) => roll.command === idOf(command)));
      const dates = [...new Set(rolls.map((roll) => narrator.line(roll).date))];
      const when = dates.length > 1 ? `from ${dates[0]} to ${dates.at(-1)}` : `on ${dates[0]}`;
      const quiet = [...own, ...rolls].every(({ data }) => data.quiet)
        ? " Nothing came of it on either."
        : "";
      return {
        key: nameOf(subject) ?? about,
        kind: "roll",
        text: `${about}: both sides have rolled for it ${when}, with other faces.${quiet}`,
        ours: within(ours, own),
        theirs: within(chosen, rolls),
        choices: ["ours", "theirs"],
        rolled: { subject, rolls },
      };
    },
  );
}

/** What a trial may pass over: commands that were allowed to come out otherwise, and what follows from contested rolls. */
export interface Allowances {
  readonly commands: ReadonlySet<Recorded>;
  readonly subjects: ReadonlySet<string>;
}

/** The commands that a trial refused or that went `astray`, and those that come in and lose something that was seen on their side. */
export function troublesIn(
  retold: readonly Retold[],
  stakes: Stakes,
  allowed: Allowances,
  narrator: Narrator,
  astray: ReadonlyMap<Recorded, string>,
  progress: OnProgress,
): Clash[] {
  const { incoming, footprint } = stakes;
  const isCompared = (event: Draft): boolean =>
    allowed.subjects.size === 0 || !mentionsAny(event, allowed.subjects);
  const tellings = retold
    .filter(({ recorded }) => !isSessionMark(recorded))
    .map(({ recorded, drafts }) => ({
      recorded,
      old: recorded.events.filter(isCompared),
      fresh: drafts.filter(isCompared),
    }));
  const contrasts = new Map(contrastAll(tellings, narrator, progress).map((each) => [each.recorded, each]));

  const troubles: { readonly commands: Recorded[]; readonly kind: Clash["kind"]; readonly cause: string }[] =
    [];
  for (const { recorded, refusal } of retold) {
    const isTheirs = incoming.has(recorded);
    const change = contrasts.get(recorded);
    const isLost =
      isTheirs && change !== undefined && change.before.length > 0 && !allowed.commands.has(recorded);
    const follows = ({ commands }: (typeof troubles)[number]): boolean =>
      commands.some((earlier) => incoming.has(earlier) === isTheirs && leadsTo(earlier, recorded, footprint));
    // Without its start, the end of a game session would end another.
    const earlier = refusal || isLost || isSessionMark(recorded) ? troubles.find(follows) : undefined;
    const advice = isTheirs && refusal ? adviceOn(recorded, refusal) : "";
    const cause = refusal ? (refusal.remedy?.cause ?? refusal.message) + advice : astray.get(recorded);
    if (earlier) earlier.commands.push(recorded);
    else if (cause !== undefined) troubles.push({ commands: [recorded], kind: "refused", cause });
    else if (isLost && differs(change)) {
      const { before, after } = inBrief(change);
      troubles.push({
        commands: [recorded],
        kind: "differs",
        cause: `There: ${before[0]}.${after[0] ? ` Here: ${after[0]}.` : ""}`,
      });
    }
  }
  return troubles.flatMap(({ commands, kind, cause }): Clash[] => {
    const [first] = commands;
    if (!first) return [];
    const { ref, data } = first.given;
    if (!incoming.has(first)) {
      const rivals = rivalsOf(first, cause, stakes.offered, footprint);
      const text = `"${data.said}" was played here, and would no longer apply. ${cause}`;
      const choices = rivals.length > 0 ? (["ours", "theirs"] as const) : (["theirs"] as const);
      return [{ key: HERE + ref, kind, text, ours: commands, theirs: rivals, choices }];
    }
    const rivals = rivalsOf(first, cause, stakes.own, footprint);
    const text = `"${data.said}" ${kind === "refused" ? "does not apply" : "comes out differently"} here. ${cause}`;
    const choices: Choice[] = [
      "ours",
      ...(rivals.length > 0 ? (["theirs"] as const) : []),
      ...(kind === "differs" ? (["both"] as const) : []),
    ];
    return [{ key: ref, kind, text, ours: rivals, theirs: commands, choices }];
  });
}

function adviceOn(incoming: Recorded, { remedy }: Refusal): string {
  if (remedy && startsSession(incoming)) return ONE_AT_A_TIME;
  const ended = incoming.events.find(GameSessionEnded.is)?.data;
  return ended && !sameName(ended.dm, incoming.given.actor)
    ? ` There it ended ${ended.dm}'s game session ${ended.number}, and a file cannot speak for them.`
    : "";
}

/** Whether trouble with one command explains trouble with a later one. */
function leadsTo(earlier: Recorded, later: Recorded, footprint: Stakes["footprint"]): boolean {
  if (isSessionMark(later))
    return startsSession(earlier) && earlier.given.gameSession === later.given.gameSession;
  const [cause, effect] = [footprint(earlier), footprint(later)];
  return bearsOn(cause, effect) || [...effect.mentions].some((id) => makerOf(id) === idOf(earlier));
}

/** The other side's commands that can be in one's way: those that bear on it, or failing that, changes to the rules themselves. */
function rivalsOf(
  command: Recorded,
  cause: string,
  others: readonly Recorded[],
  footprint: Stakes["footprint"],
): Recorded[] {
  if (isSessionMark(command)) return [];
  const own = footprint(command);
  const changing = others.filter((other) => footprint(other).changes);
  // Foes and items may share a name, so one is in the way only if the refusal quotes it.
  const taken = own.makes.filter((name) => folded(cause).includes(`"${name}"`));
  const namesakes = changing.filter((other) => {
    const { name, makes } = footprint(other);
    return (name !== undefined && name === own.name) || makes.some((made) => taken.includes(made));
  });
  const bearing = changing.filter(
    (other) => bearsOn(footprint(other), own) || [...own.mentions].some((id) => makerOf(id) === idOf(other)),
  );
  const ofRules = changing.filter((other) =>
    footprint(other).things.some(({ id }) => Number.isNaN(makerOf(id))),
  );
  return [namesakes, bearing].find(({ length }) => length > 0) ?? ofRules;
}

function mentionsAny({ data }: Draft, subjects: ReadonlySet<string>): boolean {
  const texts = [
    ...refsIn(data).map(({ id }) => id),
    ...Object.values(data ?? {}).filter((value) => typeof value === "string"),
  ];
  return texts.some((text) => subjects.has(text.split("/", 1).join("")));
}
