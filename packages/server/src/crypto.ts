import { createHmac, hash, randomBytes } from "node:crypto";

export function sha256(text: string): string {
  return hash("sha256", text);
}

export function hmac(key: string, message: string): string {
  return createHmac("sha256", key).update(message).digest("hex");
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}
