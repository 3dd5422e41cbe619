import { isAtLeast } from "../../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import { flag, list, optional } from "../../../engine/catalogue/fields.ts";
import { Input } from "../../../engine/catalogue/form.ts";
import { upgradeFrom } from "../../../engine/log/upgrade.ts";
import type { Deed } from "../../../tabletop/conditions/kinds.ts";
import {
  combatantField,
  findCombatants,
  isFoe,
  refuseIfGone,
  refuseUnlessAble,
} from "../../../tabletop/fights/combatants.ts";
import { truthOf } from "../../../tabletop/fights/fights.ts";
import { isUsedUp } from "../../../tabletop/items/handing.ts";
import { asBelieved } from "../../../tabletop/items/items.ts";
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
import { refuse } from "../../../text/refusal.ts";
import { findPlane, type Plane, thePlane } from "../../foundation/planes/planes.ts";
import { measuresOn } from "../figures.ts";
import { thingFrom } from "../items/on-planes.ts";
import { copiedSpellField, THING_FIELDS, thingMeant } from "../lookups/item.ts";
import { spellField } from "../lookups/spell.ts";
import { type MagicWorld, planeUnder } from "../magic.ts";
import { asKnownTo, classField, versionsOf } from "../spells/spells.ts";
import { refuseIfCaptive } from "./captives.ts";
import { CASTING_FIELDS, type Casting, type Magic, refuseUnlessFitToCast, tell } from "./casting.ts";
import { spellMeant, thingInUse } from "./meaning.ts";
import { resolve } from "./resolve.ts";
import { doubtsOfUse, isSpentBy, itemAtHand, tryAsPlayer, useUp } from "./using.ts";

const targetField = optional(
  list(combatantField("A character or a foe on whom it takes effect, any save having failed")),
);

const cast = defineCommand({
  name: "cast",
  summary: "Have a character cast a spell where they are, and play what the plane does to it",
  role: "dm",
  positionals: ["character", "spell"],
  fields: {
    character: characterField("Who casts it"),
    spell: spellField,
    target: targetField,
    class: classField,
    ...CASTING_FIELDS,
  },
  applies: isAwake,
  run(play: Magic, { character, spell, target = [], ...flags }) {
    const caster = followAble(play, character, "cast");
    refuseUnlessFitToCast(play.world, caster);
    const [plane, given] = [planeUnder(play.world, caster.id), { ...measuresOn(caster.sheet), ...flags }];
    const { name, ruling } = spellMeant(spell, plane, given);
    begin(
      play,
      { name, means: "spell", caster, plane, given, ruling: asKnownTo(play.world, caster.id, ruling) },
      target,
    );
  },
});

const use = defineCommand({
  name: "use",
  summary: "Have a character use an item where they are, and play what the plane does to it",
  role: "player",
  positionals: ["character", "name"],
  fields: {
    character: characterField("Who uses it"),
    ...THING_FIELDS,
    spell: copiedSpellField,
    target: targetField,
    keep: flag("It is not used up, though it is a potion, a scroll or one of a stack"),
    ...CASTING_FIELDS,
  },
  applies: isAwake,
  // In the first version nothing was used up.
  upgrades: [upgradeFrom(Input, (input) => ({ ...input, keep: true }))],
  doubts: doubtsOfUse,
  run(play: Magic, { character, target = [], keep, ...input }) {
    const isDm = isAtLeast(play.actor.role, "dm");
    const caster = followAble(play, followOwnCharacter(play, character).id, "use anything");
    const item = itemAtHand(play.world, caster, input.name);
    const thing = isDm ? thingMeant(play.world, item, input) : tryAsPlayer(play, caster, input);
    const [plane, given] = [planeUnder(play.world, caster.id), { ...measuresOn(caster.sheet), ...input }];
    const ruling = thingInUse(thing, plane, given);
    if (!isDm && ruling.spellEffect && ruling.spellEffect !== "cure")
      refuse(`Only a DM can play what ${thing.name} does.`, "forbidden");
    const isSpent =
      item && !keep && isUsedUp(play.world, isDm ? item : asBelieved(item)) && isSpentBy(ruling, input.works);
    // A torch has no magic to fail.
    if (thing.plain && (isSpent || !isDm))
      tell(play, { id: play.newId("casting") }, `${caster.name} uses ${thing.name}`);
    else begin(play, { name: thing.name, means: "item", caster, plane, given, ruling }, target);
    if (isSpent) useUp(play, item);
  },
});

const inflict = defineCommand({
  name: "magic inflict",
  summary: "Have a foe who has no sheet turn a spell or an item on some characters",
  role: "dm",
  positionals: ["name", "targets"],
  fields: {
    name: spellField,
    targets: list(characterField("On whom it takes effect, any save having failed")),
    class: classField,
    ...CASTING_FIELDS,
  },
  run(play: Magic, { name, targets, ...given }) {
    const plane = planeUnder(play.world, followCharacter(play, targets[0] ?? "").id);
    const thing = thingFrom(name, {});
    const magic =
      thing.kind && versionsOf(name).length === 0
        ? ({ name, means: "item", ruling: thingInUse(thing, plane, given) } as const)
        : ({ means: "spell", ...spellMeant(name, plane, given) } as const);
    begin(play, { ...magic, caster: undefined, plane, given }, targets);
  },
});

export const castingCommands: readonly Command<MagicWorld>[] = [cast, use, inflict];

function begin(
  play: Magic,
  casting: Omit<Casting, "id" | "targets" | "foes">,
  names: readonly string[],
): void {
  const { caster, plane, ruling } = casting;
  const named = findCombatants(play, names, caster ? [caster.id] : []);
  const [foes, targets] = [named.filter(isFoe), named.flatMap((who) => (isFoe(who) ? [] : who))];
  for (const foe of foes) {
    refuseIfGone(foe);
    if (caster && foe.party !== partyOf(play.world, caster.id)?.id)
      refuse(`${caster.name} and ${foe.name} are not in the same fight.`);
    refuseOutOfReach(casting, foe, findPlane(play.world, truthOf(foe).plane ?? plane.id));
  }
  for (const target of targets) {
    refuseOutOfReach(casting, target, planeUnder(play.world, target.id));
    // A captive lives through nothing, so Freedom finds them on any date.
    if (ruling.spellEffect === "free") continue;
    refuseIfCaptive(play.world, target);
    if (caster) refuseReachingBack(play.world, target, caster);
  }
  const [id, concerned] = [play.newId("casting"), caster ?? targets[0]];
  resolve(play, {
    ...casting,
    ...(concerned ? concerning(play.world, id, concerned) : { id }),
    targets,
    foes,
  });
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
