import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { date, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import type { Rules } from "../../engine/world/rules.ts";
import { folded, lookUp } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { addCharacter, setCharacter } from "./character-commands.ts";
import { addParty, joinParty, leaveParty } from "./party-commands.ts";
import { findCharacter, partyOf, type RosterWorld } from "./roster.ts";
import { playFor, putRow, ROWS_FIELDS, type Row, rowsIn } from "./rows.ts";

export const PUT_CHARACTERS = "character put";

export function putCharacters(rules: Rules): Command<RosterWorld> {
  const [adding, setting, forming] = [addCharacter(rules), setCharacter(rules), addParty(rules)];

  /** A new party starts where and when its first member's old one is, so that nobody is carried off by it. */
  const gather = (play: Play<RosterWorld>, rows: readonly Row[], now: number): void => {
    const { id = "", name = "" } = rows[0]?.party ?? {};
    const members = rows.map((row) => findCharacter(play.world, row.id ?? row.name));
    const find = (): string | undefined =>
      (lookUp(play.world.parties, id) ?? lookUp(play.world.parties, name))?.id;
    const [leader] = members;
    if (leader && find() === undefined) {
      const former = partyOf(play.world, leader.id);
      const start = former ? { plane: former.plane, date: clockOf(play.world, former.id) } : { date: now };
      if (former) playFor(leader.name, play, leaveParty, { character: leader.id });
      const characters = members.filter((each) => !partyOf(play.world, each.id)).map((each) => each.id);
      playFor(name, play, forming, { name, characters, ...start });
    }
    const party = find() ?? name;
    for (const member of members.filter((each) => partyOf(play.world, each.id)?.id !== party))
      playFor(member.name, play, joinParty, { party, character: member.id });
  };

  return defineCommand({
    name: PUT_CHARACTERS,
    summary: "Add and correct several characters, given as JSON, and put them in parties",
    role: "dm",
    positionals: ["rows"],
    fields: {
      ...ROWS_FIELDS,
      date: optional(date("When any new party starts; by default the campaign's now")),
    },
    defaults: ({ now }: RosterWorld) => ({ date: now }),
    run(play: Play<RosterWorld>, { rows: json, date: now = play.world.now }) {
      const rows = rowsIn(json);
      if (rows.length === 0) refuse("Give at least one character.", "usage");
      for (const row of rows) putRow(play, row, adding, setting);
      const partyIn = ({ party }: Row): string | undefined => party && folded(party.name);
      for (const party of new Set(rows.flatMap((row) => partyIn(row) ?? [])))
        gather(
          play,
          rows.filter((row) => partyIn(row) === party),
          now,
        );
    },
  });
}
