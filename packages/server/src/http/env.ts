import type { Progress } from "@silvercord/core/engine";
import type { Context } from "hono";
import type { Work } from "../log/services.ts";
import type { Caller } from "../operations/access.ts";

export interface Env {
  Bindings: {
    /** Set by the CLI, which has the database open itself and so is the operator. No request can set it. */
    readonly inProcess?: boolean;
    /** The CLI cannot ask after work that has its only thread, so it is told. */
    readonly onProgress?: (progress: Progress) => void;
    /** It is told too when a command can no longer be cancelled. */
    readonly onCommit?: () => void;
  };
  Variables: {
    caller: Caller;
    /** Works the caller out again, for a stream that outlasts a membership. */
    identify: Work<Caller>;
    /** Where the console is, if the request came through a server. */
    address: string | undefined;
    /** Fires when the server is stopping. */
    stopping: AbortSignal | undefined;
  };
}

export type ApiContext = Context<Env>;
