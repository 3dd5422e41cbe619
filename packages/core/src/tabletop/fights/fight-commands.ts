import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { choice, type Field, field, list, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { groupedBy } from "../../engine/world/lists.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { creatureField } from "../bestiary/creatures.ts";
import { hasEncounter } from "../encounters/encounters.ts";
import { followParty, type Party, partyField } from "../roster/roster.ts";
import { fightToTheEnd } from "./auto.ts";
import { combatantField, doubtOthersFoes, findCombatants, isFoe, refuseIfGone } from "./combatants.ts";
import { FoesFled } from "./events.ts";
import { type FightsWorld, isFighting, needFight, standingFoes, standingMembers } from "./fights.ts";
import { FOE_FIELDS, muster } from "./mustering.ts";
import { endFight, passTurn, startFight } from "./rounds.ts";
import { Initiative } from "./state.ts";

const party = partyField("Which party");

const START_FIELDS = {
  party,
  ...FOE_FIELDS,
  creature: optional(creatureField("What is fought; by default the encounter in hand")),
  initiative: optional(
    choice("How it is rolled; by default as the campaign's option says", Initiative.literals),
  ),
};

const start = defineCommand({
  name: "fight start",
  summary: "Start a fight. The players see the foes from now on, and none of their figures",
  role: "dm",
  positionals: ["party"],
  fields: START_FIELDS,
  applies: (world: FightsWorld, id) => !isFighting(world, id),
  run: (play: Play<FightsWorld>, { party: id, ...orders }) => startFight(play, followParty(play, id), orders),
});

const join = defineCommand({
  name: "fight join",
  summary: "Bring more foes into a fight",
  role: "dm",
  positionals: ["party"],
  fields: { party, ...FOE_FIELDS, creature: creatureField("A creature from the bestiary") },
  applies: isFighting,
  run: (play: Play<FightsWorld>, { party: id, ...orders }) => muster(play, followFighting(play, id), orders),
});

const flee = defineCommand({
  name: "fight flee",
  summary: "Have some foes leave a fight",
  role: "dm",
  positionals: ["foes"],
  fields: { foes: list(foeField('Who flees. "Ghouls" is every one that stands')) },
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, input) {
    const foes = findCombatants(play, input.foes).map((who) =>
      isFoe(who) ? who : refuse(`${who.name} is no foe. For the party to get away, end the fight.`, "usage"),
    );
    foes.forEach(refuseIfGone);
    for (const [id, fleeing] of groupedBy(foes, (foe) => foe.party))
      play.emit(FoesFled.make({ party: refTo(followParty(play, id)), foes: fleeing.map(refTo) }));
  },
});

const next = defineCommand({
  name: "fight next",
  summary: "Go on to the next round, or with individual initiative to the next turn",
  role: "dm",
  positionals: ["party"],
  fields: { party },
  applies: isFighting,
  run: (play: Play<FightsWorld>, input) => passTurn(play, followFighting(play, input.party)),
});

const auto = defineCommand({
  name: "fight auto",
  summary: "Play a fight to its end by a simple policy, starting it first if need be",
  role: "dm",
  positionals: ["party"],
  fields: START_FIELDS,
  applies: (world: FightsWorld, id) => isFighting(world, id) || hasEncounter(world, id),
  run(play: Play<FightsWorld>, { party: id, ...orders }) {
    const party = followParty(play, id);
    if (!isFighting(play.world, id) || Object.keys(orders).length > 0) startFight(play, party, orders);
    fightToTheEnd(play, party);
  },
});

const end = defineCommand({
  name: "fight end",
  summary: "End a fight, and say what it earned",
  role: "dm",
  positionals: ["party"],
  fields: { party },
  applies: isFighting,
  doubts(world: FightsWorld, input) {
    const standing = standingFoes(world, input.party).length;
    const isOpen = standing > 0 && standingMembers(world, input.party).length > 0;
    return isOpen ? [`The fight is not decided, with ${counted(standing, "foe")} still standing.`] : [];
  },
  run: (play: Play<FightsWorld>, input) => endFight(play, followFighting(play, input.party)),
});

export const fightCommands: readonly Command<FightsWorld>[] = [start, join, flee, next, auto, end];

function followFighting(play: Play<FightsWorld>, id: string): Party {
  const party = followParty(play, id);
  needFight(play.world, party);
  return party;
}

function foeField(help: string): Field<Schema.String, FightsWorld> {
  const { form, read, spell } = combatantField(help);
  return field(
    Schema.String,
    { ...Struct.omit(form, ["or"]), of: "foe", expects: "the name of a foe" },
    read,
    spell,
  );
}
