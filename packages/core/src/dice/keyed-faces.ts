import type { FaceSource } from "./roll.ts";
import { unbiasedFaces } from "./unbiased-faces.ts";

/** HMAC-SHA-256 of a UTF-8 message under a UTF-8 key, as lower-case hex. The host supplies it. */
export type Hmac = (key: string, message: string) => string;

/**
 * The faces of one roll, which anyone can recompute once the key is revealed. Block n, from 0, is the HMAC of
 * line, address and n with newlines between, read as eight big-endian 32-bit words.
 */
export function keyedFaces(hmac: Hmac, key: string, line: number, address: string): FaceSource {
  let block = 0;
  let unreadHex = "";
  return unbiasedFaces(() => {
    if (unreadHex === "") {
      unreadHex = hmac(key, `${line}\n${address}\n${block}`);
      block += 1;
    }
    const word = Number.parseInt(unreadHex.slice(0, HEX_DIGITS_PER_WORD), 16);
    unreadHex = unreadHex.slice(HEX_DIGITS_PER_WORD);
    return word;
  });
}

const HEX_DIGITS_PER_WORD = 8;
