import * as Schema from "effect/Schema";
import { date, duration, flag, optional } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { attributesOf, defineCommand, type RuleSystem } from "../../engine/rule-system.ts";
import { formatDate, formatDuration } from "../../engine/time/game-time.ts";
import { clockOf } from "../../engine/world/world.ts";
import { wholeMinute } from "../../planar/breaches/breaches.ts";
import { breachHappenings, noteWhoIsCaught } from "../../planar/breaches/passing-time.ts";
import {
  type Happening,
  isForgotten,
  MEMORY_DAYS,
  midnightAfter,
} from "../../planar/foundation/sites/happenings.ts";
import { followVisitor } from "../../planar/foundation/sites/visiting.ts";
import { tripOf } from "../../planar/foundation/trips/trips.ts";
import type { LeyWorld } from "../../planar/ley-lines/lines.ts";
import { leyHappenings } from "../../planar/ley-lines/system.ts";
import { holeHappenings } from "../../planar/wards/opening.ts";
import type { WardsWorld } from "../../planar/wards/wards.ts";
import { Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { type HealingWorld, tellOfMending } from "../healing/system.ts";
import { PartyWaited } from "../roster/events.ts";
import { partyIs } from "../roster/party-words.ts";
import { type Party, partyField } from "../roster/roster.ts";
import { refuseImpossibleStep } from "../roster/waiting.ts";

export type TimeWorld = HealingWorld & WardsWorld & LeyWorld;

const TimeAdvanced = defineEvent("TimeAdvanced", Schema.Struct({ seconds: Schema.Int }), {
  tell: ({ seconds }) => (seconds > 0 ? `The campaign moves on by ${formatDuration(seconds)}` : undefined),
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

const PartyFellBehind = defineEvent("PartyFellBehind", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => ({
    text: `${partyIs(party)} over ${MEMORY_DAYS} days behind the campaign, and the breaches and holes of those days are no longer kept`,
    tone: "notable",
  }),
});

const advance = defineCommand({
  name: "advance",
  summary: "Let time pass for one party, or for the campaign and all who are between trips",
  role: "dm",
  positionals: ["duration"],
  fields: {
    duration: optional(duration("How long, such as 10d")),
    to: optional(date("Or until this date")),
    party: optional(partyField("Only for this party")),
    stop: flag(
      "Stop early at the first thing that happens: an encounter, a breach, a hole, a ley line's change, a coma's end",
    ),
  },
  run(play: Play<TimeWorld>, { duration: seconds, to, party: id, stop = false }) {
    const party = id === undefined ? undefined : followVisitor(play, id);
    const [before, start] = [play.world, play.time];
    if ((seconds === undefined) === (to === undefined))
      refuse('"advance" needs a DURATION such as 10d, or else --to DATE.', "usage");
    const until = to ?? start + (seconds ?? 0);
    refuseImpossibleStep(before, party, until);
    if (party && isForgotten(start, before.now)) play.emit(PartyFellBehind.make({ party: refTo(party) }));
    passUntil(play, party, until, stop);
    tellOfMending(play, before);
    play.emit(
      party
        ? PartyWaited.make({ party: refTo(party), until: clockOf(play.world, party.id) })
        : TimeAdvanced.make({ seconds: play.world.now - before.now }),
    );
  },
});

export const advancing: RuleSystem<TimeWorld> = {
  commands: [advance],
  events: [TimeAdvanced, MomentReached, PartyFellBehind],
  attributes: ({ now, calendar }) =>
    attributesOf({ id: "campaign", name: "The campaign" }, { date: formatDate(now, calendar) }),
};

/** Goes from one happening to the next, so that a lagging party is told of each, and any can end the wait. */
function passUntil(play: Play<TimeWorld>, party: Party | undefined, until: number, stop: boolean): void {
  const before = play.world;
  const moving = party ? [party.id] : before.parties.map(({ id }) => id).filter((id) => !tripOf(before, id));
  const isInterrupted = (): boolean => stop && hasBefallenAnyone(before, play.world);
  const isRecalled = ({ at, plane }: Happening): boolean => at <= before.now && plane === party?.plane;
  const matters = (happening: Happening): boolean =>
    isRecalled(happening) || (stop && happening.at > before.now);
  const isCheckedDaily = before.candidates.length + before.wards.length > 0;

  let reached = play.time;
  do {
    const from = reached;
    const known = happeningsAfter(play.world, from)
      .filter(matters)
      .map(({ at }) => wholeMinute(at));
    const target = Math.min(until, ...known, ...(stop && isCheckedDaily ? [midnightAfter(from)] : []));
    play.passTime(moving, target, isInterrupted, { hidden: target < until });
    reached = clockOf(play.world, party?.id);
    const passed = happeningsAfter(play.world, from).filter((each) => each.at <= reached && matters(each));
    for (const { text, at, unannounced } of passed) {
      if (at <= before.now || unannounced)
        play.emit(MomentReached.make({ text, recalled: at <= before.now }));
    }
    const opened = before.breaches.filter(({ startsAt }) => from < startsAt && startsAt <= reached);
    for (const breach of opened) noteWhoIsCaught(play, breach, party ? [party] : []);
    if (isInterrupted() || (stop && passed.length > 0)) return;
  } while (reached < until);
}

function happeningsAfter(world: TimeWorld, time: number): Happening[] {
  const all = [...breachHappenings(world), ...holeHappenings(world, time), ...leyHappenings(world, time)];
  return all.filter(({ at }) => at > time);
}

function hasBefallenAnyone(before: TimeWorld, after: TimeWorld): boolean {
  return (
    after.encounters.some((met) => !before.encounters.includes(met)) ||
    after.characters.some(({ status }, index) => status !== before.characters[index]?.status)
  );
}
