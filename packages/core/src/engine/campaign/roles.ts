import * as Schema from "effect/Schema";

/** From the least trusted to the most. */
export const ROLES = ["observer", "player", "dm", "owner"] as const;
export const Role = Schema.Literals(ROLES);
export type Role = typeof Role.Type;

/** Whoever gives a command or asks a question. */
export const Actor = Schema.Struct({ name: Schema.String, role: Role });
export type Actor = typeof Actor.Type;

export function isAtLeast(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** "a DM", "the owner". */
export function roleWithArticle(role: Role): string {
  return { observer: "an observer", player: "a player", dm: "a DM", owner: "the owner" }[role];
}
