import * as Schema from "effect/Schema";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { date, duration, flag, optional } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate, midnightAfter, spokenDuration, wholeMinute } from "../../engine/time/game-time.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import type { Rules } from "../../engine/world/rules.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { encounters } from "../encounters/system.ts";
import { type HealingWorld, healing, tellOfMending } from "../healing/system.ts";
import { PartyWaited } from "../roster/events.ts";
import { dateAfter } from "../roster/own-time.ts";
import { followFreeParty, isFreeTo } from "../roster/restraints.ts";
import { type Party, partyField } from "../roster/roster.ts";
import { refuseImpossibleStep } from "../roster/waiting.ts";
import { HAPPENINGS, type Happening } from "./happenings.ts";

type WaitingWorld = HealingWorld & EncountersWorld;

const TimeAdvanced = defineEvent("TimeAdvanced", Schema.Struct({ seconds: Schema.Int }), {
  tell: ({ seconds }) => (seconds > 0 ? `The campaign moves on by ${spokenDuration(seconds)}` : undefined),
});

/** A clock has come to something that the world already held. */
const MomentReached = defineEvent(
  "MomentReached",
  Schema.Struct({ text: Schema.String, recalled: Schema.Boolean }),
  {
    hidden: true,
    tell: ({ text, recalled }) => ({
      text: recalled ? `As already played, ${text}` : capitalised(text),
      tone: "notable",
    }),
  },
);

const advance = (rules: Rules): Command<WaitingWorld> =>
  defineCommand({
    name: "advance",
    summary: "Let time pass for one party, or for the campaign and all who are between trips",
    role: "dm",
    positionals: ["duration"],
    fields: {
      duration: optional(
        duration("How long, such as 10d. For one party, it is the time that passes where it is"),
      ),
      to: optional(date("Or until this date")),
      party: optional(partyField("Only for this party")),
      stop: flag(
        `Stop early at the first thing that happens: ${["an encounter", ...HAPPENINGS.in({ rules }).flatMap(({ called }) => called ?? [])].join(", ")}`,
      ),
    },
    run(play: Play<WaitingWorld>, { duration: seconds, to, party: id, stop = false }) {
      const party = id === undefined ? undefined : followFreeParty(play, id);
      const [before, start] = [play.world, play.time];
      if ((seconds === undefined) === (to === undefined))
        refuse(
          { message: '"advance" needs a DURATION such as 10d, or else --to DATE.', field: "duration" },
          "usage",
        );
      const until = to ?? (party ? dateAfter(before, party.id, seconds ?? 0) : start + (seconds ?? 0));
      refuseImpossibleStep(before, party, until);
      if (party) for (const { beforeWaiting } of HAPPENINGS.in(before)) beforeWaiting?.(play, party);
      passUntil(play, party, until, stop);
      tellOfMending(play, before);
      play.emit(
        party
          ? PartyWaited.make({ party: refTo(party), until: clockOf(play.world, party.id) })
          : TimeAdvanced.make({ seconds: play.world.now - before.now }),
      );
    },
  });

export const waiting: RuleSystem<WaitingWorld> = {
  name: "waiting",
  needs: [healing, encounters],
  commands: (rules) => [advance(rules)],
  events: [TimeAdvanced, MomentReached],
  attributes: ({ now, calendar }) =>
    attributesOf({ id: "campaign", name: "The campaign" }, { date: formatDate(now, calendar) }),
};

/** Goes from one happening to the next, so that a lagging party is told of each, and any can end the wait. */
function passUntil(play: Play<WaitingWorld>, party: Party | undefined, until: number, stop: boolean): void {
  const before = play.world;
  // Whoever is parted from their companions meanwhile goes on with the campaign.
  const isMoving = (each: Party): boolean =>
    party ? each.id === party.id : isFreeTo(each.id in before.clocks ? before : play.world, each, "go-about");
  const isInterrupted = (): boolean => stop && hasBefallenAnyone(before, play.world);
  const isRecalled = ({ at, plane }: Happening): boolean => at <= before.now && plane === party?.plane;
  const matters = (happening: Happening): boolean =>
    isRecalled(happening) || (stop && happening.at > before.now);
  const isCheckedDaily = HAPPENINGS.in(before).some(({ areCheckedDaily }) => areCheckedDaily?.(before));

  let reached = play.time;
  let { parties } = before;
  const hasParted = (): boolean => !party && play.world.parties.length > parties.length;
  do {
    const from = reached;
    const known = happeningsAfter(play.world, from)
      .filter(matters)
      .map(({ at }) => wholeMinute(at));
    const target = Math.min(until, ...known, ...(stop && isCheckedDaily ? [midnightAfter(from)] : []));
    parties = play.world.parties;
    const moving = parties.filter(isMoving).map(({ id }) => id);
    play.passTime(moving, target, () => isInterrupted() || hasParted(), { hidden: target < until });
    reached = clockOf(play.world, party?.id);
    const passed = happeningsAfter(play.world, from).filter((each) => each.at <= reached && matters(each));
    for (const { text, at, unannounced } of passed) {
      if (at <= before.now || unannounced)
        play.emit(MomentReached.make({ text, recalled: at <= before.now }));
    }
    for (const { afterStretch } of HAPPENINGS.in(before))
      afterStretch?.(play, { before, from, reached, party });
    if (isInterrupted() || (stop && passed.length > 0)) return;
  } while (reached < until || hasParted());
}

function happeningsAfter(world: WaitingWorld, time: number): Happening[] {
  const all = HAPPENINGS.in(world).flatMap(({ after }) => after?.(world, time) ?? []);
  return all.filter(({ at }) => at > time);
}

function hasBefallenAnyone(before: WaitingWorld, after: WaitingWorld): boolean {
  return (
    HAPPENINGS.in(after).some(({ hasStruck }) => hasStruck?.(before, after)) ||
    after.encounters.some((met) => !before.encounters.includes(met)) ||
    after.characters.some(({ status }, index) => status !== before.characters[index]?.status)
  );
}
