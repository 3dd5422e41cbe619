import { describe, inject } from "vitest";
import { killTests } from "./suite.ts";

describe.runIf(inject("clusterUrl"))("on PostgreSQL", () => killTests("postgres"));
