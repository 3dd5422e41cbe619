import { WriteStream } from "node:tty";
import { afterEach, expect, test, vi } from "vitest";
import { painterFor } from "./text.ts";

afterEach(() => vi.unstubAllEnvs());

function painted(isTTY: boolean, noColor: string | undefined) {
  for (const [name, value] of Object.entries({
    TERM: "xterm-256color",
    NO_COLOR: noColor,
    CI: undefined,
    FORCE_COLOR: undefined,
  }))
    vi.stubEnv(name, value);
  return painterFor(Object.assign(Object.create(WriteStream.prototype), { isTTY }))("danger", "slain");
}

test("colour is for a terminal, and obeys NO_COLOR", () => {
  expect(painted(true, undefined)).toBe("\u001b[31mslain\u001b[39m");
  expect(painted(true, "1")).toBe("slain");
  expect(painted(false, undefined)).toBe("slain");
});
