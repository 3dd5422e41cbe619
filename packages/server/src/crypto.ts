import { createHmac, hash, randomBytes, randomInt } from "node:crypto";

export function sha256(text: string): string {
  return hash("sha256", text);
}

export function hmac(key: string, message: string): string {
  return createHmac("sha256", key).update(message).digest("hex");
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}

/** Fits a signed 32-bit column, and seeds the throwaway dice. */
export function randomInteger(): number {
  return randomInt(1, 2 ** 31);
}
