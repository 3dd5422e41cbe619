import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import type { Command } from "../../engine/catalogue/commands.ts";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { date, duration, flag, newName, optional } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { without } from "../../engine/world/lists.ts";
import { refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { planeAsKnownTo } from "../foundation/planes/discovery.ts";
import { findPlane, thePlane } from "../foundation/planes/planes.ts";
import { periodOf } from "../foundation/schedule.ts";
import { PortalFound, PortalRecorded, PortalRemoved } from "./events.ts";
import type { PortalsWorld } from "./portals.ts";
import { type End, endAsKnown, endAt, endField, findPortal, type Portal, portalField } from "./portals.ts";

const MAX_PORTALS = 500;

const TERMS = {
  oneWay: flag("It does not lead back"),
  key: optional(newName("The item that opens it, carried or in the pack")),
  date: optional(date("When it first opens")),
  for: optional(duration("How long it stays open; by default for good")),
  every: optional(duration("It opens again at this interval")),
  known: flag("All the players know of it, and of its key. Otherwise it is hidden until found"),
};

const FROM = "The plane or site that it leads from";
const TO = "The plane or site that it leads to";

type Orders = InputOf<typeof TERMS> & Pick<Portal, "name" | "from" | "to">;

const addPortal = defineCommand({
  name: "portal add",
  summary: "Join two planes or sites by a portal",
  role: "dm",
  positionals: ["name"],
  fields: { name: newName("Its name"), from: endField(FROM), to: endField(TO), ...TERMS },
  run(play: Play<PortalsWorld>, orders) {
    if (play.world.portals.length >= MAX_PORTALS)
      refuse("A campaign holds at most 500 portals.", "too-large");
    record(play, play.newId("portal"), orders);
  },
});

const setPortal = defineCommand({
  name: "portal set",
  summary: "Change a portal's name, ends, key or times, or tell the players of it",
  role: "dm",
  positionals: ["portal"],
  fields: {
    portal: portalField("Which portal"),
    name: optional(newName("A new name")),
    from: optional(endField(FROM)),
    to: optional(endField(TO)),
    ...TERMS,
    unset: unsetField(["key", "date", "for", "every"]),
  },
  stored: (world: PortalsWorld, id) => ordersOf(findPortal(world, id)),
  run(play: Play<PortalsWorld>, { portal: id, ...given }) {
    if (Object.keys(given).length === 0)
      refuse("Say what to change, such as --to, --key, --for or --known.", "usage");
    const unset = unsetIn(given);
    // Without a time that it stays open, it cannot open again; and without a first opening it has no times at all.
    const gone = unset.includes("date")
      ? (["for", "every"] as const)
      : unset.includes("for")
        ? (["every"] as const)
        : [];
    const kept = Struct.omit(ordersOf(findPortal(play.world, id)), [...unset, ...gone]);
    record(play, id, { ...kept, ...given }, unset);
  },
});

const removePortal = defineCommand({
  name: "portal remove",
  summary: "Remove a portal",
  role: "dm",
  positionals: ["portal"],
  fields: { portal: portalField("Which portal") },
  run: (play: Play<PortalsWorld>, { portal }) =>
    play.emit(PortalRemoved.make({ portal: refTo(findPortal(play.world, portal)) })),
});

export const portalCommands: readonly Command<PortalsWorld>[] = [addPortal, setPortal, removePortal];

function record(play: Play<PortalsWorld>, id: string, orders: Orders, unset: readonly string[] = []): void {
  const { world } = play;
  const { name, key, oneWay = false, known = false } = orders;
  refuseTakenName(
    "portal",
    without(world.portals, (other) => other.id === id),
    name,
  );
  const [from, to] = [endAt(world, orders.from), endAt(world, orders.to)];
  if (from.plane.id === to.plane.id && (!from.site || !to.site || orders.from === orders.to))
    refuse(`Both ends are on ${thePlane(from.plane)}. A portal joins two planes, or two sites.`);
  const isTimed = (orders.date ?? orders.for ?? orders.every) !== undefined;
  const period = isTimed && periodOf(orders, play.time, "A portal", "open");
  const portal = { id, name, from, to, oneWay, ...(key && { key }) };
  play.emit(
    PortalRecorded.make({ ...portal, ...(period && { period }), known, ...(unset.length > 0 && { unset }) }),
  );
  if (!known) return;

  const told = { ...portal, from: inCommonKnowledge(world, from), to: inCommonKnowledge(world, to) };
  const isNews = !world.portalsFound.some((found) => found.by === null && Equal.equals(found.portal, told));
  if (isNews) play.emit(PortalFound.make({ portal: told }));
}

/** Neither a secret plane nor a site on it is named. */
function inCommonKnowledge(world: PortalsWorld, end: End): End {
  const { id, secret } = findPlane(world, end.plane.id);
  return secret ? { plane: planeAsKnownTo(world, undefined, id) } : endAsKnown(world, end);
}

function ordersOf({ id: _, period, ...portal }: Portal): Orders {
  if (!period) return portal;
  const { from, until, cycle } = period;
  const rhythm = cycle && { for: cycle.activeSeconds, every: cycle.everySeconds };
  return { ...portal, date: from, ...(until !== null && { for: until - from }), ...rhythm };
}
