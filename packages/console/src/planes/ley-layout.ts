import type { NexusState } from "@silvercord/core/planar";

/**
 * How many kilometres from the left each line starts. Ley lines have lengths and crossings but no geography, so
 * each is slid along until it lies under the first nexus that ties it to those already placed.
 */
export function startsOf(
  lines: readonly { readonly name: string }[],
  nexuses: readonly Pick<NexusState, "points">[],
): Map<string, number> {
  const starts = new Map<string, number>();
  for (const { name } of lines) {
    if (starts.has(name)) continue;
    const web = new Map([[name, 0]]);
    // A map's iterator also visits what is added on the way.
    for (const [placed, start] of web) {
      for (const { points } of nexuses) {
        const tie = points.find(({ line }) => line === placed);
        for (const { line, km } of points) if (tie && !web.has(line)) web.set(line, start + tie.km - km);
      }
    }
    const leftmost = Math.min(...web.values());
    for (const [line, start] of web) starts.set(line, start - leftmost);
  }
  return starts;
}
