import { DEFAULT_NAME } from "@silvercord/core/engine";
import { bareRequest, type Request } from "../operations/operation.ts";
import type { ApiContext } from "./env.ts";

export function requestFrom(c: ApiContext): Request {
  return bareRequest(c.get("caller"), c.get("address"));
}

/** A name in the path. Undefined leaves the choice to the server. */
export function nameIn(c: ApiContext, parameter: "campaign" | "timeline"): string | undefined {
  const name = c.req.param(parameter);
  return name === DEFAULT_NAME ? undefined : name;
}

export function accepts(c: ApiContext, mediaType: string): boolean {
  return c.req.header("Accept")?.includes(mediaType) ?? false;
}
