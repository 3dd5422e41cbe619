import { listOf } from "../../text/words.ts";
import { partiesIn } from "../game-sessions/parties.ts";
import type { Draft } from "../log/event.ts";
import { formatDate } from "../time/game-time.ts";
import type { Narrator } from "../views/story.ts";
import type { World } from "../world/world.ts";

/** The first way in which a line that both tellings have stands elsewhere in the story. */
export function moveBetween(
  old: readonly Draft[],
  fresh: readonly Draft[],
  narrator: Narrator,
  world: World,
): { from: string; to: string } | undefined {
  const placesOf = ({ gameTime, gameSession, parties = [] }: Draft, isFiled: boolean): string[] => [
    formatDate(gameTime, narrator.calendar),
    gameSession === undefined ? "no game session" : `game session ${gameSession}`,
    isFiled
      ? listOf(
          partiesIn(world)
            .filter(({ id }) => parties.includes(id))
            .map(({ name }) => name),
        ) || "no party"
      : "",
  ];
  const successors = new Map(fresh.map((draft) => [draft.origin, draft]));
  for (const line of old) {
    const next = line.origin !== undefined && successors.get(line.origin);
    if (!next || isAlike(line, next) || !narrator.isOutcome(line)) continue;
    // Format 1 filed nothing under a party, and filing it now moves nothing.
    const [was, is] = [
      placesOf(line, line.parties !== undefined),
      placesOf(next, line.parties !== undefined),
    ];
    const [from, to] = [was.filter((each) => !is.includes(each)), is.filter((each) => !was.includes(each))];
    if (from.length > 0) return { from: from.join(", "), to: to.join(", ") };
  }
  return undefined;
}

function isAlike(one: Draft, other: Draft): boolean {
  return (
    one.gameTime === other.gameTime &&
    one.gameSession === other.gameSession &&
    String(one.parties) === String(other.parties)
  );
}
