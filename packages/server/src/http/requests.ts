import { DEFAULT_NAME } from "@silvercord/core/engine";
import type { Job } from "../jobs/job.ts";
import { bareRequest } from "../operations/operation.ts";
import type { ApiContext } from "./env.ts";

export function requestFrom(c: ApiContext): Job["request"] {
  const { progress: _progress, ...request } = bareRequest(c.get("caller"), c.get("address"));
  return request;
}

/** A name in the path. Undefined leaves the choice to the server. */
export function nameIn(c: ApiContext, parameter: "campaign" | "timeline"): string | undefined {
  const name = c.req.param(parameter);
  return name === DEFAULT_NAME ? undefined : name;
}

export function accepts(c: ApiContext, mediaType: string): boolean {
  return c.req.header("Accept")?.includes(mediaType) ?? false;
}
