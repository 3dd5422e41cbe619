import { type Field, integer } from "../catalogue/fields.ts";
import type { BaseWorld } from "./world.ts";

/** A ruling that a DM can change. Setting one is an event, so it differs by timeline. */
export interface CampaignOption<Value extends string | number = string | number> {
  readonly name: string;
  readonly field: Field;
  readonly standard: Value;
  readonly valueIn: (world: BaseWorld) => Value;
}

export function percentOption(name: string, standard: number, help: string): CampaignOption<number> {
  return {
    name,
    standard,
    field: integer(help, 0, 100),
    valueIn: (world) => Number(world.options[name] ?? standard),
  };
}
