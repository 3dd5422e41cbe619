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

/** Puts back what the affliction overwrote on the sheet, even where that was a blank. */
export function lift(play: Magic, character: Character, affliction: Affliction): void {
  const { kind, before = {} } = affliction;
  play.emit(AfflictionEnded.make({ character: refTo(character), kind }));
  const key = overwrittenBy(affliction);
  if (key === undefined) return;
  play.emit(
    SheetChanged.make({
      character: refTo(character),
      changes: before,
      ...(!(key in before) && { unset: [key] }),
    }),
  );
}

function overwrittenBy({ kind, bodiless }: Affliction): "int" | "alignment" | undefined {
  if (kind === "feebleminded") return "int";
  return kind === "possessed" && bodiless ? "alignment" : undefined;
}
