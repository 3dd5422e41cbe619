import { SheetChanged } from "../../../tabletop/roster/events.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { AfflictionEnded, CharacterAfflicted } from "../events.ts";
import type { Affliction } from "../magic.ts";
import type { Casting, Magic } from "./casting.ts";

export function afflict(
  play: Magic,
  { id }: Casting,
  character: Character,
  affliction: Pick<Affliction, "kind" | "before" | "bodiless">,
): void {
  play.emit(
    CharacterAfflicted.make({ casting: id, character: refTo(character), since: play.time, ...affliction }),
  );
}

export function lift(play: Magic, character: Character, { kind, before = {} }: Affliction): void {
  play.emit(AfflictionEnded.make({ character: refTo(character), kind }));
  if (Object.keys(before).length > 0)
    play.emit(SheetChanged.make({ character: refTo(character), changes: before }));
}
