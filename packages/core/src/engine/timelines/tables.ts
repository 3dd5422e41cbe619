import * as Arr from "effect/Array";
import { sameName } from "../../text/names.ts";
import { isAtLeast } from "../campaign/roles.ts";
import { type PlayedParty, partiesAmong, partiesIn, partiesOf } from "../game-sessions/parties.ts";
import { dmsOf } from "../game-sessions/whose-table.ts";
import type { Draft } from "../log/event.ts";
import type { World } from "../world/world.ts";
import type { Recorded } from "./recorded.ts";
import type { TableChange } from "./report-schema.ts";

type Given = Draft & Pick<Recorded["given"], "data">;

/** The DMs whose stories change, when some commands are touched and some things end up otherwise. */
export function tableChanges(
  world: World,
  commands: readonly Given[],
  things: readonly string[] = [],
): TableChange[] {
  const parties = partiesIn(world);
  const partiesWith = (ids: readonly string[]): PlayedParty[] => parties.filter(({ id }) => ids.includes(id));
  const tablesOf = (given: Given): string[] => [
    ...(isAtLeast(given.data.role, "dm") ? [given.actor] : []),
    ...partiesWith(partiesOf(given, parties)).flatMap((party) => dmsOf(world, party)),
  ];
  const [atTables, differing] = [commands.map(tablesOf), partiesWith(partiesAmong(parties, things))];
  const dms = Arr.dedupeWith(
    [...new Set(atTables.flat()), ...differing.flatMap((party) => dmsOf(world, party))],
    sameName,
  );
  return dms.map((dm) => ({
    dm,
    commands: atTables.filter((names) => names.some((name) => sameName(name, dm))).length,
    parties: differing
      .filter((party) => dmsOf(world, party).some((name) => sameName(name, dm)))
      .map(({ name }) => name),
  }));
}
