import { killTests } from "./suite.ts";

killTests("sqlite");
