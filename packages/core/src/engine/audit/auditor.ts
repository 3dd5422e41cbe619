import * as Result from "effect/Result";
import { type Hmac, keyedFaces } from "../../dice/keyed-faces.ts";
import { parseDice } from "../../dice/notation.ts";
import { rollDice } from "../../dice/roll.ts";
import { attempt } from "../../text/refusal.ts";
import type { Copy, Place } from "../campaign/campaign.ts";
import {
  CopyChainKept,
  CopyEventKept,
  DiceKeyAnnounced,
  DiceKeyRevealed,
  LineOpened,
} from "../campaign/events.ts";
import { GameSessionEnded } from "../game-sessions/game-sessions.ts";
import { chainHash, GENESIS_HASH, type Head, receiptOf, type Sha256 } from "../log/chain.ts";
import { CAMPAIGN_LINE, type Event, type Link, type StoredEvent, type WithheldEvent } from "../log/event.ts";
import { type EventReader, UNKNOWN_KIND } from "../log/event-reader.ts";
import { DiceRolled, type Roll } from "../play/dice-rolled.ts";

export interface Fault {
  readonly line: number;
  readonly seq: number;
  readonly position: number | null;
  /** Completes the sentence "Event #7 …". */
  readonly problem: string;
}

/** An earlier event that a later one vouches for. Memory stays flat because the caller looks it up. */
export interface Claim {
  readonly about: { readonly position: number } | Place;
  readonly holds: (earlier: Link | undefined) => boolean;
  readonly otherwise: Fault;
}

export interface AuditTools {
  readonly reader: EventReader;
  readonly sha256: Sha256;
  readonly hmac: Hmac;
  /** The keys that the log reveals, by id. They are gathered first, because a key is revealed after its rolls. */
  readonly revealed: ReadonlyMap<number, string>;
  /** Gathered first too: where copies part from the log, and every revealed key by its hash. Without it, copies go unchecked. */
  readonly copies?: { readonly kept: readonly Copy[]; readonly secrets: ReadonlyMap<string, string> };
}

const MISMATCH = "has been changed: it does not match its hash";

/** Checks a campaign's stored events, one at a time in order of position. */
export class Auditor {
  readonly counts = {
    events: 0,
    withheld: 0,
    rollsRecomputed: 0,
    rollsUnderSecretKeys: 0,
    rollsCarried: 0,
    rollsMerged: 0,
    mergedRollsRecomputed: 0,
  };
  /** The receipt that each game session's end printed. */
  readonly receipts = new Map<string, Event>();
  /** Those that were printed on a copy. */
  readonly copiesReceipts = new Map<string, Copy>();
  readonly #tools: AuditTools;
  /** The stretch of a copy whose log this follows, or 0 for the campaign's own. */
  #log = 0;
  /** An auditor for each stretch, which starts as this one stood where the two parted. */
  #copies = new Map<number, Auditor>();
  /** The hashes of the keys that any of the logs has announced. */
  #announced = new Set<string>();
  /** By their positions on the copy: its rolls, until its chain has vouched for them. */
  readonly #keptRolls = new Map<number, StoredEvent>();
  readonly #mergedRolls = new Set<number>();
  #heads = new Map<number, Head>([[CAMPAIGN_LINE, { line: CAMPAIGN_LINE, seq: 0, hash: GENESIS_HASH }]]);
  #written = new Map<number, Head>();
  #keyHashes = new Map<number, string>();
  #keysInUse = new Map<string, number>();
  readonly #events: Event[] = [];
  readonly #claims: Claim[] = [];
  #lastLine = CAMPAIGN_LINE;

  constructor(tools: AuditTools) {
    this.#tools = tools;
  }

  get receipt(): string {
    return receiptOf(this.#tools.sha256, this.#written.values());
  }

  check(stored: Link): Fault | undefined {
    const { line, seq, position } = stored;
    const head = this.#heads.get(line);
    if (position > this.counts.events + 1) return this.missingBefore(stored);
    if (!head || position !== this.counts.events + 1)
      return { line, seq, position, problem: "is out of its place" };
    const problem =
      "text" in stored ? this.#problemWith(stored, head) : this.#problemWithDigest(stored, head);
    if (problem !== undefined) return { line, seq: head.seq + 1, position, problem };
    for (const { id, continues, after } of this.#tools.copies?.kept ?? [])
      if (continues === this.#log && after === position) this.#copies.set(id, this.#partedFor(id));
    return undefined;
  }

  /** The fault of a gap in the positions, found at the event after it or at the end of the log. */
  missingBefore(next?: Link): Fault {
    const isOnNextLine = next !== undefined && next.seq > (this.#heads.get(next.line)?.seq ?? next.seq) + 1;
    const line = isOnNextLine ? next.line : this.#lastLine;
    const seq = (this.#heads.get(line)?.seq ?? 0) + 1;
    return { line, seq, position: this.counts.events + 1, problem: "has been removed" };
  }

  /** The events read since the last call, and the claims that they made. */
  takeFindings(): { readonly events: Event[]; readonly claims: Claim[] } {
    return { events: this.#events.splice(0), claims: this.#claims.splice(0) };
  }

  #partedFor(copy: number): Auditor {
    const other = new Auditor(this.#tools);
    other.counts.events = this.counts.events;
    [other.#log, other.#copies, other.#announced] = [copy, this.#copies, this.#announced];
    [other.#heads, other.#written] = [new Map(this.#heads), new Map(this.#written)];
    [other.#keyHashes, other.#keysInUse] = [new Map(this.#keyHashes), new Map(this.#keysInUse)];
    return other;
  }

  #problemWith(stored: StoredEvent, head: Head): string | undefined {
    const { reader, sha256 } = this.#tools;
    const isChained = chainHash(sha256, head.hash, sha256(stored.text)) === stored.hash;
    const read = attempt(() => reader.readAsStored(stored));
    if (Result.isFailure(read)) {
      return isChained && reader.isUnknown(stored)
        ? UNKNOWN_KIND
        : "has been changed: its text cannot be read";
    }
    const event = read.success;
    if (event.position !== stored.position || event.line !== stored.line || event.seq !== stored.seq) {
      return `has been reordered: its text is that of event #${event.seq}`;
    }
    if (event.seq !== head.seq + 1) return "has been removed or reordered";
    if (!isChained) return MISMATCH;
    this.#accept(stored);
    const latest = reader.upgrade(event);
    this.#events.push(latest);
    return this.#problemWithMeaning(latest);
  }

  #problemWithDigest(withheld: WithheldEvent, head: Head): string | undefined {
    if (withheld.seq !== head.seq + 1) return "has been removed or reordered";
    if (chainHash(this.#tools.sha256, head.hash, withheld.digest) !== withheld.hash) return MISMATCH;
    this.#accept(withheld);
    this.counts.withheld++;
    return undefined;
  }

  #accept({ line, seq, hash }: Link): void {
    const head = { line, seq, hash };
    this.#heads.set(line, head);
    this.#written.set(line, head);
    this.#lastLine = line;
    this.counts.events++;
  }

  #problemWithMeaning(event: Event): string | undefined {
    if (DiceRolled.is(event)) return this.#problemWithRoll(event, event.data);
    if (CopyEventKept.is(event) && event.data.event)
      this.#keptRolls.set(event.data.position, event.data.event);
    if (CopyChainKept.is(event))
      return this.#problemWithCopy(event.data.copy, event.data.links, event.data.receiptsAt);
    if (GameSessionEnded.is(event)) this.receipts.set(this.receipt, event);
    if (LineOpened.is(event)) {
      const { id, parent } = event.data;
      this.#heads.set(id, { seq: 0, hash: GENESIS_HASH, ...parent, line: id });
      const problem = "forks from an event that has since been changed";
      if (parent) this.#claim(event, parent, (earlier) => earlier?.hash === parent.hash, problem);
    }
    if (DiceKeyAnnounced.is(event)) {
      this.#keyHashes.set(event.data.key, event.data.hash);
      this.#keysInUse.set(event.data.kind, event.data.key);
      this.#announced.add(event.data.hash);
      const secret = this.#secretOf(event.data.key);
      if (secret !== undefined && this.#tools.sha256(secret) !== event.data.hash) {
        return "announces a key other than the one that was later revealed";
      }
    }
    if (DiceKeyRevealed.is(event) && !this.#keyHashes.has(event.data.key))
      return "reveals a key that was never announced";
    return undefined;
  }

  /** A copy's keys have positions that mean something else here, so they are known by their hashes. */
  #secretOf(key: number): string | undefined {
    const { revealed, copies } = this.#tools;
    return this.#log === 0 ? revealed.get(key) : copies?.secrets.get(this.#keyHashes.get(key) ?? "");
  }

  #problemWithCopy(id: number, links: readonly Link[], receiptsAt: readonly number[]): string | undefined {
    const { copies, sha256 } = this.#tools;
    if (!copies) return undefined;
    const [copy, auditor] = [copies.kept.find((each) => each.id === id), this.#copies.get(id)];
    if (!copy || !auditor) return "keeps the log of a copy that does not part from this one";
    for (const link of links) {
      const roll = this.#keptRolls.get(link.position);
      this.#keptRolls.delete(link.position);
      const isAnother =
        roll && !("digest" in link && link.digest === sha256(roll.text) && link.hash === roll.hash);
      const problem = isAnother ? MISMATCH : auditor.check(roll ?? link)?.problem;
      if (problem)
        return `keeps the log of ${copy.file}, whose event at position ${link.position} ${problem}`;
      if (receiptsAt.includes(link.position)) this.copiesReceipts.set(auditor.receipt, copy);
    }
    auditor.takeFindings();
    const isWhole = auditor.counts.events === copy.after + copy.events;
    return isWhole && this.#keptRolls.size > 0
      ? `ends the log of ${copy.file}, which lacks a roll that was kept from it`
      : undefined;
  }

  /** It needs nothing that a player cannot see. */
  #problemWithMerged(
    roll: Roll,
    { line, address, keyHash = "" }: NonNullable<Roll["merged"]>,
  ): string | undefined {
    if (roll.source !== "carried") return "says that it was merged, and has no original";
    const secret = this.#announced.has(keyHash) ? this.#tools.copies?.secrets.get(keyHash) : undefined;
    if (!this.#mergedRolls.has(roll.original ?? 0)) {
      this.#mergedRolls.add(roll.original ?? 0);
      this.counts.rollsMerged++;
      if (secret !== undefined) this.counts.mergedRollsRecomputed++;
    }
    return secret === undefined ? undefined : this.#problemWithFaces(roll, secret, line, address);
  }

  #problemWithRoll(event: Event, roll: Roll): string | undefined {
    if (roll.source === "carried") {
      if (!roll.merged) this.counts.rollsCarried++;
      const repeats = (earlier: Link | undefined): boolean =>
        earlier !== undefined &&
        earlier.position < event.position &&
        isOriginalOf(this.#tools.reader, roll, earlier);
      this.#claim(
        event,
        { position: roll.original ?? 0 },
        repeats,
        "is a carried roll that differs from its original",
      );
    }
    if (roll.merged) return this.#problemWithMerged(roll, roll.merged);
    if (roll.source !== "engine") return undefined;
    if (roll.key === undefined || roll.key !== this.#keysInUse.get(event.hidden ? "hidden" : "open")) {
      return "was rolled with a key that was not the announced one";
    }
    const secret = this.#secretOf(roll.key);
    if (secret === undefined) {
      this.counts.rollsUnderSecretKeys++;
      return undefined;
    }
    this.counts.rollsRecomputed++;
    return this.#problemWithFaces(roll, secret, event.line, roll.address);
  }

  #problemWithFaces(roll: Roll, secret: string, line: number, address: string): string | undefined {
    const faces = keyedFaces(this.#tools.hmac, secret, line, address);
    const again = attempt(() => rollDice(parseDice(roll.dice), faces));
    if (Result.isFailure(again)) return "has dice that cannot be rolled";
    if (showsTheSame(roll, again.success)) return undefined;
    const [shown, given] = [roll, again.success].map(
      ({ faces, total }) => `${faces.join(" ")} (total ${total})`,
    );
    return `shows the faces ${shown}, but its key gives ${given}`;
  }

  #claim(
    { line, seq, position }: Event,
    about: Claim["about"],
    holds: Claim["holds"],
    problem: string,
  ): void {
    this.#claims.push({ about, holds, otherwise: { line, seq, position, problem } });
  }
}

/** The earlier event that an event's claim will be about, if it makes one. */
export function pointsBackTo(reader: EventReader, link: Link): Claim["about"] | undefined {
  const event = "text" in link ? Result.getOrUndefined(attempt(() => reader.readAsStored(link))) : undefined;
  if (event && LineOpened.is(event)) return event.data.parent ?? undefined;
  return event && DiceRolled.is(event) && event.data.source === "carried"
    ? { position: event.data.original ?? 0 }
    : undefined;
}

/** A withheld original has to be taken on trust. */
function isOriginalOf(reader: EventReader, roll: Roll, link: Link): boolean {
  if (!("text" in link)) return true;
  const stored = reader.read(link);
  const earlier = keptIn(reader, stored);
  return (
    DiceRolled.is(earlier) &&
    roll.merged?.line === (earlier === stored ? undefined : earlier.line) &&
    earlier.data.source === roll.originalSource &&
    earlier.data.address === (roll.merged ?? roll).address &&
    earlier.data.dice === roll.dice &&
    showsTheSame(earlier.data, roll)
  );
}

/** The roll that an event keeps from a copy, which may have had it from another; or else the event itself. */
function keptIn(reader: EventReader, event: Event): Event {
  const kept = CopyEventKept.is(event) && event.data.event;
  const inner = kept && Result.getOrUndefined(attempt(() => reader.read(kept)));
  return inner ? keptIn(reader, inner) : event;
}

function showsTheSame({ faces, total }: Roll, other: Pick<Roll, "faces" | "total">): boolean {
  return (
    total === other.total &&
    faces.length === other.faces.length &&
    faces.every((face, index) => face === other.faces[index])
  );
}
