import type { Table } from "../tables/table.ts";
import type { Command, Query } from "./catalogue/commands.ts";
import type { Evolver } from "./log/evolve.ts";
import type { EventType, Rule } from "./log/fact.ts";
import type { CampaignOption } from "./options/options.ts";
import type { Due, Reactor } from "./play/play.ts";
import type { Purpose } from "./play/rolls.ts";
import type { Attribute } from "./timelines/attributes.ts";
import type { View } from "./views/view.ts";
import type { Contribution, FromRules } from "./world/rules.ts";
import type { Slice } from "./world/slice.ts";

/** All that one folder of rules adds to an engine. `W` is the part of the world that it reads. */
export interface RuleSystem<W> {
  readonly name: string;
  /** The systems whose slices it reads. */
  readonly needs?: readonly Pick<RuleSystem<W>, "name">[];
  readonly slice?: Slice<W>;
  readonly events?: readonly EventType[];
  /** They may change only its own slice. */
  readonly evolve?: readonly Evolver<W>[];
  readonly commands?: FromRules<readonly Command<W>[]>;
  readonly queries?: FromRules<readonly Query<W>[]>;
  readonly purposes?: readonly Purpose[];
  readonly tables?: readonly Table[];
  readonly options?: readonly CampaignOption[];
  /** The rules that `why` quotes for other systems' rolls and events, by purpose or type. */
  readonly cites?: Readonly<Record<string, Rule>>;
  readonly react?: readonly Reactor<W>[];
  /** What is waiting for game time to reach it. */
  readonly due?: (world: W) => readonly Due<W>[];
  /** Its answers to other systems' questions. */
  readonly hooks?: readonly Contribution[];
  /** What it adds to `state`. */
  readonly view?: View<W>;
  /** How things stand, in words. Two worlds are compared by these. */
  readonly attributes?: (world: W) => readonly Attribute[];
  /** The same, for the players' world. */
  readonly playersAttributes?: (world: W) => readonly Attribute[];
}
