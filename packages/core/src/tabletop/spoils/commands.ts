import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { integer, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { theParty } from "../roster/party-words.ts";
import { followOwnParty } from "../roster/players.ts";
import { chosenMembers, findParty, followParty, type Party, partyField, whoField } from "../roster/roster.ts";
import { MAX_EXPERIENCE } from "../roster/sheet.ts";
import { coinsField, describeCoins, readCoins, withoutCoins } from "./coins.ts";
import { CoinsGained, CoinsSpent, ExperienceAwarded } from "./events.ts";
import { purseOf, type SpoilsWorld } from "./purses.ts";

const award = defineCommand({
  name: "award",
  summary: "Share experience among a party's members, or put coins in its purse",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Which party"),
    xp: optional(integer("Shared equally among those who are not dead, rounded down", 0, MAX_EXPERIENCE)),
    coins: optional(coinsField('For the purse, such as "700 pp, 5 sp"')),
    who: whoField,
  },
  run(play: Play<SpoilsWorld>, { party: id, xp, coins, who }) {
    const party = followParty(play, id);
    if (xp === undefined && who)
      refuse("Give --xp for those members to share. Coins go to the purse.", "usage");
    if ((xp ?? coins) === undefined) refuse("Say what is awarded: --xp or --coins.", "usage");
    if (xp !== undefined) shareExperience(play, party, xp, who);
    if (coins) play.emit(CoinsGained.make({ party: refTo(party), coins: readCoins(coins) }));
  },
});

const spend = defineCommand({
  name: "spend",
  summary: "Take coins out of a party's purse",
  role: "player",
  positionals: ["party", "coins"],
  fields: {
    party: partyField("Whose purse"),
    coins: coinsField('How much, such as "30 gp, 5 sp" or 30gp'),
    for: optional(text("What it pays for", 200)),
  },
  applies: (world: SpoilsWorld, id) => id in world.purses,
  run(play: Play<SpoilsWorld>, { party: id, coins: typed, ...purpose }) {
    followOwnParty(play, id);
    const [party, coins, purse] = [findParty(play.world, id), readCoins(typed), purseOf(play.world, id)];
    if (Object.values(withoutCoins(purse, coins)).some((count) => count < 0)) {
      const holds = describeCoins(purse) || "nothing";
      refuse({
        message: `The purse of ${theParty(party)} cannot pay ${typed}: it holds ${holds}.`,
        field: "coins",
      });
    }
    play.emit(CoinsSpent.make({ party: refTo(party), coins, ...purpose }));
  },
});

export const spoilsCommands: readonly Command<SpoilsWorld>[] = [award, spend];

function shareExperience(play: Play<SpoilsWorld>, party: Party, xp: number, who?: readonly string[]): void {
  const members = chosenMembers(play.world, party, who);
  const dead = members.find(({ status }) => status === "dead");
  if (who && dead) refuse(`${dead.name} is dead, and earns no experience.`);
  const living = members.filter(({ status }) => status !== "dead");
  if (living.length === 0) refuse(`Everyone in ${theParty(party)} is dead, and earns no experience.`);
  const each = Math.floor(xp / living.length);
  const sated = living.find(({ sheet }) => (sheet.xp ?? 0) + each > MAX_EXPERIENCE);
  if (sated) refuse(`${sated.name} can have at most ${grouped(MAX_EXPERIENCE)} xp.`, "too-large");
  play.emit(ExperienceAwarded.make({ party: refTo(party), characters: living.map(refTo), xp, each }));
}
