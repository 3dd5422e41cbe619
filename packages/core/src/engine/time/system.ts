import * as Record from "effect/Record";
import { on } from "../log/evolve.ts";
import type { RuleSystem } from "../rule-system.ts";
import { TimeState } from "../views/state.ts";
import { defineSlice, knownOf } from "../world/slice.ts";
import { almanacOf } from "./almanac.ts";
import { COUNTED_DAYS } from "./calendar.ts";
import { CalendarSet, ClockStarted, ClockStopped, ClocksSlice, TimePassed } from "./clocks.ts";
import { formatDate } from "./game-time.ts";
export const clocks: RuleSystem<ClocksSlice> = {
  name: "clocks",
  slice: defineSlice(ClocksSlice, {
    version: 1,
    initial: { now: 0, calendar: COUNTED_DAYS, clocks: {} },
    forPlayers: ({ now, calendar, clocks }, knows) => ({ now, calendar, clocks: knownOf(clocks, knows) }),
  }),
  events: [TimePassed, CalendarSet],
  evolve: [
    on(TimePassed, (world, { parties, to }) => ({
      now: Math.max(world.now, to),
      clocks: { ...world.clocks, ...Object.fromEntries(parties.map((party) => [party, to])) },
    })),
    on(ClockStarted, (world, { party, at }) => ({ clocks: { ...world.clocks, [party]: at } })),
    on(ClockStopped, (world, { party }) => ({ clocks: Record.remove(world.clocks, party) })),
    on(CalendarSet, (_world, { calendar }) => ({ calendar })),
  ],
  view: {
    fields: TimeState.fields,
    show: ({ now, calendar }) => ({
      state: { now, date: formatDate(now, calendar), ...almanacOf(now, calendar), calendar },
    }),
  },
};
