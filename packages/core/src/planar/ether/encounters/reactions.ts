import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { type Creature, isAnyOf } from "../../../tabletop/bestiary/creatures.ts";
import type { Reaction } from "../../../tabletop/encounters/encounters.ts";
import type { Alignment } from "../../../tabletop/roster/alignment.ts";
import { leaderOf, livingMembersOf, type Party } from "../../../tabletop/roster/roster.ts";
import { commandLine } from "../../../text/words.ts";
import { type Demeanour, type EtherWorld, passageOf } from "../ether.ts";
import { HUNGER_CHECK } from "../purposes.ts";
import { rollLeaning, workLeaning } from "./chart-a.ts";
import { MOST_THAT_ARE_FEW, rollHostility, workHostility } from "./chart-c.ts";

const LEAST_INT_TO_READ_ALIGNMENT = 5;

/** What the DM says of one meeting, over and above the party's usual demeanour. */
export interface Circumstances extends Demeanour {
  readonly alignment?: Alignment;
  readonly unread?: boolean;
  readonly hungry?: boolean;
  readonly wasDragged?: boolean;
}

export function rollReaction(
  play: Play<EtherWorld>,
  subject: Subject,
  party: Party,
  creature: Creature,
  given: Circumstances = {},
): Reaction {
  const circumstances = { ...play.world.demeanours[party.id], ...given };
  const react = creature.int >= LEAST_INT_TO_READ_ALIGNMENT ? reactToAlignment : reactToAppearances;
  return react(play, subject, party, creature, circumstances);
}

function reactToAlignment(
  play: Play<EtherWorld>,
  subject: Subject,
  party: Party,
  creature: Creature,
  {
    spokesman: id,
    veiled,
    unread,
    alignment = creature.alignment,
    charisma = 0,
    wasDragged = false,
  }: Circumstances,
): Reaction {
  const { world } = play;
  const spokesman =
    livingMembersOf(world, party).find((member) => member.id === id) ?? leaderOf(world, party);
  const own = spokesman.sheet.alignment;
  const isUnmoved = charisma !== 0 && isAnyOf(creature, "deity", "fiend");
  const leaning = workLeaning({
    traveller: veiled ? "N" : (own ?? "N"),
    monster: unread ? "N" : (alignment ?? "N"),
    isTrespassing: passageOf(world, party.id).mode.kind === "through",
    wasDragged,
    charisma: isUnmoved ? 0 : charisma,
  });
  const { attitude, reason } = rollLeaning(play, subject, leaning);
  const fix = commandLine(["silvercord", "character", "set", spokesman.name, "--alignment", "ALIGNMENT"]);
  const caveats = [
    isUnmoved && "Charisma does not move it.",
    veiled && "The party's alignment is unread, and counts as N.",
    (unread || alignment === undefined) && "Its alignment is unread, and counts as N.",
    !veiled &&
      own === undefined &&
      `${spokesman.name}'s sheet has no alignment, so it counts as N. Set it with: ${fix}`,
  ];
  return { attitude, reason: [reason, ...caveats].filter(Boolean).join(" ") };
}

function reactToAppearances(
  play: Play<EtherWorld>,
  subject: Subject,
  party: Party,
  creature: Creature,
  {
    alignment = creature.alignment,
    wealthy = false,
    powerful = false,
    hungry,
    wasDragged = false,
  }: Circumstances,
): Reaction {
  const { kind, elements } = passageOf(play.world, party.id).mode;
  const hostility = workHostility({
    monster: alignment ?? "N",
    wealthy,
    powerful,
    wasDragged,
    many: livingMembersOf(play.world, party).length > MOST_THAT_ARE_FEW,
    hungry: hungry ?? rollsUnder(play, { subject, purpose: HUNGER_CHECK }, 50),
    trespassing: kind === "through" && elements.some(({ id }) => id === creature.native),
  });
  return rollHostility(play, subject, hostility);
}
