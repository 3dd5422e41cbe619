const becauseOf = (reason: string, fields: string) => fields.split(/\s+/).map((field) => [field, reason]);

/** The fields of hidden events that players are meant to come to know, and why. Every other field is a secret. */
export const DISCLOSED: Record<string, string> = Object.fromEntries([
  ...becauseOf("Everyone knows the date.", "TimePassed.parties TimePassed.to"),
  ...becauseOf(
    "A party knows which it is.",
    "CycloneStruck.party.id EncounterMet.party.name PartyStrayed.party.id",
  ),
  ...becauseOf("It is the party's own reckoning.", "MilesCovered.believedMiles"),
  ...becauseOf("A party is at the site.", "SiteRecorded.plane.id"),
  ...becauseOf("Whoever carries a thing feels its weight.", "ItemChanged.qualities.weightPounds"),
  ...becauseOf(
    "A party has seen the breach.",
    `BreachOpened.on.id BreachOpened.on.name BreachOpened.radiusFeet BreachOpened.severity 
     BreachOpened.traits.key BreachOpened.traits.name`,
  ),
  ...becauseOf(
    "The line is known, or has been ridden.",
    "LeyLineRecorded.id LeyLineRecorded.km LeyLineRecorded.name LeyLineRecorded.plane.id NexusFound.nexus NexusFound.points.km",
  ),
]);

/** Each text and number in some data: its path, its value, and a function that gives the data with another in its place. */
export function* leavesOf(data, path: string) {
  if (typeof data === "string" || typeof data === "number")
    yield { path, value: data, replaced: (other) => other };
  for (const [key, value] of data && typeof data === "object" ? Object.entries(data) : []) {
    const isList = Array.isArray(data);
    for (const leaf of leavesOf(value, isList ? path : `${path}.${key}`)) {
      const replaced = (other) =>
        isList ? data.with(Number(key), leaf.replaced(other)) : { ...data, [key]: leaf.replaced(other) };
      yield { ...leaf, replaced };
    }
  }
}
