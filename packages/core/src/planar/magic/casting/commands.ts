import * as Result from "effect/Result";
import { type Actor, isAtLeast } from "../../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { flag, list, optional } from "../../../engine/catalogue/fields.ts";
import { flagFor, Input } from "../../../engine/catalogue/form.ts";
import { ownPartiesOf } from "../../../engine/game-sessions/whose-table.ts";
import { upgradeFrom } from "../../../engine/log/upgrade.ts";
import type { Deed } from "../../../tabletop/conditions/kinds.ts";
import {
  combatantField,
  findCombatants,
  isFoe,
  refuseIfGone,
  refuseIfShielded,
  refuseUnlessAble,
} from "../../../tabletop/fights/combatants.ts";
import { truthOf } from "../../../tabletop/fights/fights.ts";
import { creatureOf } from "../../../tabletop/fights/figures.ts";
import { isUsedUp } from "../../../tabletop/items/handing.ts";
import { asBelieved, type Item } from "../../../tabletop/items/items.ts";
import { followOwnCharacter } from "../../../tabletop/roster/players.ts";
import {
  type Character,
  characterField,
  concerning,
  findCharacter,
  followCharacter,
  partyOf,
  type RosterWorld,
} from "../../../tabletop/roster/roster.ts";
import { refuseReachingBack } from "../../../tabletop/roster/waiting.ts";
import type { Ref } from "../../../text/names.ts";
import { attempt, refuse } from "../../../text/refusal.ts";
import { listOf } from "../../../text/words.ts";
import { findPlane, type Plane, thePlane } from "../../foundation/planes/planes.ts";
import { measuresOn } from "../figures.ts";
import { type Thing, thingFrom } from "../items/on-planes.ts";
import { copiedSpellField, THING_FIELDS, thingMeant } from "../lookups/item.ts";
import { spellField } from "../lookups/spell.ts";
import { asKnownTo, type MagicWorld, planeUnder } from "../magic.ts";
import { slipHint } from "../names.ts";
import { likeField, spellsIn, versionsIn } from "../spells/own.ts";
import { classField } from "../spells/spells.ts";
import { refuseIfCaptive } from "./captives.ts";
import {
  type Aim,
  CASTING_FIELDS,
  type Casting,
  type Magic,
  refuseUnlessFitToCast,
  tell,
} from "./casting.ts";
import { overruled, spellMeant, thingInUse } from "./meaning.ts";
import { resolve } from "./resolve.ts";
import { doubtFlags } from "./unread.ts";
import { doubtsOfUse, isSpentBy, itemAtHand, noteTried, thingForPlayer, useUp } from "./using.ts";

const targetField = optional(
  list(combatantField("A character or a foe on whom it takes effect, any save having failed")),
);

const CAST_FIELDS = {
  character: characterField("Who casts it"),
  spell: spellField,
  target: targetField,
  class: classField,
  like: likeField,
  ...CASTING_FIELDS,
};

const cast = defineCommand({
  name: "cast",
  summary: "Have a character cast a spell where they are, and play what the plane does to it",
  role: "dm",
  positionals: ["character", "spell"],
  fields: CAST_FIELDS,
  applies: isAwake,
  doubts: (world: MagicWorld, input, actor) => [
    ...doubtSlip(world, input.spell, input),
    ...doubting(() => doubtFlags(aimOfCast(viewOf(world, actor), input), input)),
  ],
  run(play: Magic, input) {
    refuseUnlessFitToCast(play.world, followAble(play, input.character, "cast"));
    begin(play, aimOfCast(play, input));
  },
});

const USE_FIELDS = {
  character: characterField("Who uses it"),
  ...THING_FIELDS,
  spell: copiedSpellField,
  target: targetField,
  keep: flag("It is not used up, though it is a potion, a scroll or one of a stack"),
  ...CASTING_FIELDS,
};

const use = defineCommand({
  name: "use",
  summary: "Have a character use an item where they are, and play what the plane does to it",
  role: "player",
  positionals: ["character", "name"],
  fields: USE_FIELDS,
  applies: isAwake,
  // In the first version nothing was used up.
  upgrades: [upgradeFrom(Input, (input) => ({ ...input, keep: true }))],
  doubts: (world: MagicWorld, input, actor) => [
    ...doubtsOfUse(world, input),
    ...doubting(() => {
      const { thing, aim } = aimOfUse(viewOf(world, actor), input);
      const flags = Object.keys(input).filter((key) => key in CASTING_FIELDS || key === "spell");
      return thing.plain && flags.length > 0
        ? [`${thing.name} is not magical, so nothing comes of ${listOf(flags.map(flagFor))}.`]
        : doubtFlags(aim, input);
    }),
  ],
  run(play: Magic, input) {
    const isDm = isAtLeast(play.actor.role, "dm");
    const caster = followAble(play, followOwnCharacter(play, input.character).id, "use anything");
    const { item, thing, aim } = aimOfUse(play, input);
    if (item && !isDm) noteTried(play, item);
    if (!isDm) refuseAimByPlayer(aim);
    const isSpent =
      item &&
      !input.keep &&
      isUsedUp(play.world, isDm ? item : asBelieved(item)) &&
      isSpentBy(aim.ruling, input.works);
    // A torch has no magic to fail.
    if (thing.plain && !input.result && (isSpent || !isDm))
      tell(play, { id: play.newId("casting") }, `${caster.name} uses ${thing.name}`);
    else begin(play, aim);
    if (isSpent) useUp(play, item);
  },
});

const INFLICT_FIELDS = {
  name: spellField,
  targets: list(characterField("On whom it takes effect, any save having failed")),
  class: classField,
  like: likeField,
  ...CASTING_FIELDS,
};

const inflict = defineCommand({
  name: "magic inflict",
  summary: "Have a foe who has no sheet turn a spell or an item on some characters",
  role: "dm",
  positionals: ["name", "targets"],
  fields: INFLICT_FIELDS,
  doubts: (world: MagicWorld, input, actor) => [
    ...(thingFrom(input.name, {}).kind ? [] : doubtSlip(world, input.name, input)),
    ...doubting(() => doubtFlags(aimOfFoe(viewOf(world, actor), input), input)),
  ],
  run(play: Magic, input) {
    followCharacter(play, input.targets[0] ?? "");
    begin(play, aimOfFoe(play, input));
  },
});

export const castingCommands: readonly Command<MagicWorld>[] = [cast, use, inflict];

/** As much of a play as it takes to say what a command means. */
type View = Pick<Magic, "world" | "actor" | "ownParties">;

function viewOf(world: MagicWorld, actor: Actor): View {
  return { world, actor, ownParties: ownPartiesOf(world, actor) };
}

/** What is going to be refused raises no doubt first. */
function doubting(doubts: () => string[]): string[] {
  return Result.getOrElse(attempt(doubts), () => []);
}

function doubtSlip(world: MagicWorld, name: string, { like, row, result, works }: Input): string[] {
  const isMeant = like ?? row ?? result ?? works ?? versionsIn(world, name).length > 0;
  const nearest = isMeant ? "" : slipHint(name, spellsIn(world));
  return nearest ? [`"${name}" is not in the lists.${nearest}`] : [];
}

function aimOfCast(
  view: View,
  { character, spell, target = [], ...flags }: InputOf<typeof CAST_FIELDS>,
): Aim {
  const aim = aimed(view, findCharacter(view.world, character), target, flags);
  const { name, ruling } = spellMeant(view.world, spell, aim.plane, aim.given);
  return { ...aim, name, means: "spell", ruling: overruled(asKnownTo(view.world, character, ruling), flags) };
}

function aimOfUse(
  view: View,
  { character, target = [], keep: _, ...input }: InputOf<typeof USE_FIELDS>,
): { item: Item | undefined; thing: Thing; aim: Aim } {
  const { world, actor } = view;
  const user = findCharacter(world, character);
  const item = itemAtHand(world, user, input.name);
  const thing = isAtLeast(actor.role, "dm")
    ? thingMeant(world, item, input)
    : thingForPlayer(world, user, input);
  const aim = aimed(view, user, target, input);
  const ruling = overruled(thingInUse(world, thing, aim.plane, aim.given, item !== undefined), input);
  return { item, thing, aim: { ...aim, name: thing.name, means: "item", ruling } };
}

function aimOfFoe(view: View, { name, targets, ...given }: InputOf<typeof INFLICT_FIELDS>): Aim {
  const { world } = view;
  const aim = aimed(view, undefined, targets, given);
  const thing = thingMeant(world, undefined, { name });
  const magic =
    thing.kind && given.like === undefined && versionsIn(world, name).length === 0
      ? ({ name, means: "item", ruling: thingInUse(world, thing, aim.plane, given) } as const)
      : ({ means: "spell", ...spellMeant(world, name, aim.plane, given) } as const);
  return { ...aim, ...magic, ruling: overruled(magic.ruling, given) };
}

function aimed<Flags extends Aim["given"]>(
  view: View,
  caster: Character | undefined,
  names: readonly string[],
  flags: Flags,
): Pick<Aim, "caster" | "targets" | "foes" | "plane"> & { given: Flags } {
  const named = findCombatants(view, names, caster ? [caster.id] : []);
  const [foes, targets] = [named.filter(isFoe), named.flatMap((who) => (isFoe(who) ? [] : who))];
  const plane = planeUnder(view.world, (caster ?? targets[0])?.id ?? "");
  const isAimedAtNatives =
    named.length > 0 && named.every((who) => isFoe(who) && creatureOf(view.world, who).native === plane.id);
  const known = { ...(caster && measuresOn(caster.sheet)), ...(isAimedAtNatives && { isAimedAtNatives }) };
  return { caster, targets, foes, plane, given: { ...known, ...flags } };
}

function begin(play: Magic, aim: Aim): void {
  const { caster, plane, ruling, foes, targets } = aim;
  for (const foe of foes) {
    refuseIfGone(foe);
    if (caster && foe.party !== partyOf(play.world, caster.id)?.id)
      refuse(`${caster.name} and ${foe.name} are not in the same fight.`);
    refuseOutOfReach(aim, foe, findPlane(play.world, truthOf(foe).plane ?? plane.id));
  }
  for (const target of targets) {
    refuseOutOfReach(aim, target, planeUnder(play.world, target.id));
    // A captive lives through nothing, so Freedom finds them on any date.
    if (ruling.spellEffect === "free") continue;
    refuseIfCaptive(play.world, target);
    if (caster) refuseReachingBack(play.world, target, caster);
  }
  if (!aim.given.result)
    for (const who of [...foes, ...targets]) refuseIfShielded(play.world, who, ruling.ends);
  const [id, concerned] = [play.newId("casting"), caster ?? targets[0]];
  resolve(play, { ...aim, ...(concerned ? concerning(play.world, id, concerned) : { id }) });
}

/** A player's item can heal anyone, hurt a foe, or leave a condition on its user. The rest is for a DM to play. */
function refuseAimByPlayer({ name, ruling, caster, foes, targets }: Aim): void {
  const { spellEffect, does, usualAmount, leaves, ends } = ruling;
  const isIdle =
    foes.length + targets.length === 0 && (spellEffect === "slay" || spellEffect === "dispel-magic");
  const isOnOthers = foes.length > 0 || targets.some(({ id }) => id !== caster?.id);
  const wounds = does === "harm" && usualAmount !== undefined && targets.length > 0;
  if ((spellEffect && !isIdle) || (isOnOthers && (wounds || leaves || ends)))
    refuse(`Only a DM can play what ${name} does.`, "forbidden");
}

function refuseOutOfReach(
  { plane, ruling }: Pick<Casting, "plane" | "ruling">,
  target: Ref,
  there: Plane,
): void {
  if (there.id !== plane.id && !ruling.reaches?.includes(there.family))
    refuse(`${target.name} is on ${thePlane(there)}, and magic does not cross from ${thePlane(plane)}.`);
}

function isAwake(world: RosterWorld, id: string): boolean {
  return findCharacter(world, id).status === "alive";
}

function followAble(play: Magic, id: string, deed: Deed): Character {
  const character = followCharacter(play, id);
  if (character.status !== "alive") refuse(`${character.name} is ${character.status}.`);
  refuseIfCaptive(play.world, character);
  refuseUnlessAble(play.world, character, deed);
  return character;
}
