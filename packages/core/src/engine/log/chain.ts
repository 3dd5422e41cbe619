import type { Draft, Envelope, Event, StoredEvent } from "./event.ts";
import { asEvent } from "./refs.ts";

/** SHA-256 of UTF-8 text, as lower-case hex. */
export type Sha256 = (text: string) => string;

/** What the first event of a line with no parent is chained to. */
export const GENESIS_HASH = "0".repeat(64);

/** The last event of a line, or the point at which a line with no events of its own forked. */
export interface Head {
  readonly line: number;
  readonly seq: number;
  readonly hash: string;
}

export interface Seal {
  readonly sha256: Sha256;
  readonly salt: () => string;
  readonly recordedAt: string;
  readonly progress?: (done: number, total: number) => void;
}

export interface Sealed {
  readonly event: Event;
  readonly stored: StoredEvent;
}

export function chainHash(sha256: Sha256, previousHash: string, digest: string): string {
  return sha256(previousHash + digest);
}

/** Numbers drafts from a position, and chains them on to the head of a line. */
export function sealAll(drafts: readonly Draft[], head: Head, firstPosition: number, seal: Seal): Sealed[] {
  let previousHash = head.hash;
  return drafts.map((draft, index) => {
    const [position, line, seq] = [firstPosition + index, head.line, head.seq + 1 + index];
    const envelope: Envelope = {
      position,
      line,
      seq,
      type: draft.type,
      version: draft.version,
      gameTime: draft.gameTime,
      recordedAt: seal.recordedAt,
      actor: draft.actor,
      command: draft.command,
      ...(draft.gameSession !== undefined && { gameSession: draft.gameSession }),
      ...(draft.parties && { parties: draft.parties }),
      ...(draft.origin !== undefined && { origin: draft.origin }),
      hidden: draft.hidden,
      salt: seal.salt(),
      data: draft.data,
    };
    const text = JSON.stringify(envelope);
    const hash = chainHash(seal.sha256, previousHash, seal.sha256(text));
    previousHash = hash;
    seal.progress?.(index + 1, drafts.length);
    return {
      event: asEvent(envelope, hash),
      stored: { position, line, seq, type: draft.type, text, hash },
    };
  });
}

/** One hash over the last event of every line that has any, the campaign's own line included. */
export function receiptOf(sha256: Sha256, heads: Iterable<Head>): string {
  const byLine = [...heads].sort((one, other) => one.line - other.line);
  return sha256(byLine.map(({ line, hash }) => `${line} ${hash}\n`).join(""));
}
