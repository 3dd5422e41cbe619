import * as Predicate from "effect/Predicate";
import * as Record from "effect/Record";
import { looksLikeId, sameName } from "../../text/names.ts";
import type { RollEvent } from "../audit/causes.ts";
import { type Actor, isAtLeast } from "../campaign/roles.ts";
import { type Input, type Scalar, valuesOf } from "../catalogue/form.ts";
import type { Engine } from "../engine.ts";
import { idsIn } from "../game-sessions/parties.ts";
import type { Event } from "../log/event.ts";
import { firstPositionOf, firstThrowOf } from "../log/refs.ts";
import { type Brought, DiceRolled, firstSourceOf, type Roll } from "../play/dice-rolled.ts";
import type { Recorded } from "../timelines/recorded.ts";

/** How what a copy has logged since it parted is to be read here. */
export interface Homecoming {
  readonly engine: Engine;
  /** The last position that the two logs share. */
  readonly parting: number;
  /** Where the copy's event at some position is kept here. Ids derive from positions, so this keeps them distinct. */
  readonly positionHere: (there: number) => number;
  /** How the faces that first stood at one of the copy's positions were thrown. Undefined if that was here. */
  readonly thrownThere: (position: number, roll: RollEvent) => Roll["merged"];
  readonly brought: Brought;
  readonly bringer: Actor;
  readonly members: readonly Actor[];
}

const ID = /\b([a-z][a-z-]*):(\d+)/g;
const ID_IN_JSON = /(?<!\\)"[a-z][a-z-]*:[\d.]+"/g;

/** A copy's command with this campaign's positions and ids. Its refs stay the copy's, by which its DM knows it. */
export function fromCopy(home: Homecoming, recorded: Recorded): Recorded {
  const { engine, parting, positionHere, brought } = home;
  const { given, events } = recorded;
  if (given.position <= parting) return recorded;
  const withIds = (text: string): string =>
    text.replace(ID, (_id, kind, digits) => `${kind}:${positionHere(Number(digits))}`);
  const inData = (data: unknown): unknown => {
    if (typeof data === "string") return looksLikeId(data) ? withIds(data) : data;
    if (Array.isArray(data)) return data.map(inData);
    return Predicate.isObject(data)
      ? Object.fromEntries(
          Object.entries(data).map(([key, value]) => [key, key === "text" ? value : inData(value)]),
        )
      : data;
  };
  const author = authorOf(home, recorded);
  const placed = <E extends Event>(event: E): E => ({
    ...event,
    position: positionHere(event.position),
    command: positionHere(event.command),
    origin: positionHere(firstPositionOf(event)),
    actor: author.name,
    ...(event.parties && { parties: event.parties.map(withIds) }),
  });
  const rollHere = (roll: RollEvent): RollEvent => {
    const { key: _key, merged: _merged, party, character, ...rest } = roll.data;
    const first = firstThrowOf(roll);
    const merged = first <= parting ? roll.data.merged : home.thrownThere(first, roll);
    const data: Roll = {
      ...rest,
      address: withIds(rest.address),
      ...(party && { party: { ...party, id: withIds(party.id) } }),
      ...(character && { character: { ...character, id: withIds(character.id) } }),
      source: "carried",
      original: positionHere(first),
      originalSource: firstSourceOf(roll.data),
      ...(merged && { merged }),
    };
    return { ...placed(roll), data };
  };

  const fields = engine.commandNamed(given.data.name)?.fields ?? {};
  // A person's own words stay as they are. Ids stand in names, and in what a program gave as JSON.
  const valueHere = (key: string, value: Scalar): Scalar => {
    if (typeof value !== "string") return value;
    if (fields[key]?.form.kind === "name") return withIds(value);
    return /^\{".*\}$/s.test(value) ? value.replace(ID_IN_JSON, withIds) : value;
  };
  const input: Input = Record.map(given.data.input, (value, key) =>
    typeof value === "object" ? valuesOf(value).map((each) => valueHere(key, each)) : valueHere(key, value),
  );
  const { ownParties } = given.data;
  return {
    given: {
      ...placed(given),
      data: {
        ...given.data,
        input,
        role: author.role,
        merged: brought,
        ...(ownParties && { ownParties: ownParties.map(withIds) }),
      },
    },
    events: events.map((event) =>
      renamed(
        engine,
        DiceRolled.is(event) ? rollHere(event) : { ...placed(event), data: inData(event.data) },
        given.actor,
      ),
    ),
  };
}

/** A roll or check that is no character's goes by its author's name. Under another author it is still the same outcome. */
function renamed({ inertTypes }: Engine, event: Event, formerAuthor: string): Event {
  const { actor, type, data } = event;
  if (DiceRolled.is(event)) {
    const { about, character } = event.data;
    return character || !about.startsWith(`${formerAuthor} `)
      ? event
      : { ...event, data: { ...event.data, about: actor + about.slice(formerAuthor.length) } };
  }
  const namesAuthor =
    inertTypes.includes(type) &&
    Predicate.isObject(data) &&
    data.name === formerAuthor &&
    idsIn(data).length === 0;
  return namesAuthor ? { ...event, data: { ...data, name: actor } } : event;
}

/**
 * A file can name any author. A player's command stays theirs, since a DM could have done as much. Only the owner can
 * vouch for another DM's. Nobody has a higher role than they have here, and the rest is the bringer's own.
 */
function authorOf(
  { engine, bringer, members }: Homecoming,
  { given: { actor: name, data } }: Recorded,
): Actor {
  const member = members.find((each) => sameName(each.name, name));
  const role = [member?.role ?? "dm", bringer.role].reduce(
    (least, each) => (isAtLeast(each, least) ? least : each),
    data.role,
  );
  const isAllowed = isAtLeast(role, engine.commandNamed(data.name)?.role ?? "dm");
  const isVouchedFor = bringer.role === "owner" || member?.role === "player";
  return isAllowed && isVouchedFor ? { name: member?.name ?? name, role } : bringer;
}
