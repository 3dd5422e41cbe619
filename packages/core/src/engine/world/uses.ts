import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { defineHook, type Hook } from "./rules.ts";
import type { World } from "./world.ts";

const MOST_USES_TOLD = 5;

/** What still needs the thing with an id, each as a sentence with no full stop: "The Heralds are there". */
export const USES: Hook<{ of(world: World, id: string): readonly string[] }> = defineHook();

/** The causes can be secrets, so this is only for a DM's commands. */
export function refuseIfInUse(world: World, { id, name }: Ref, change = "be removed"): void {
  const uses = [...new Set(USES.in(world).flatMap(({ of }) => of(world, id)))];
  if (uses.length === 0) return;
  const more =
    uses.length > MOST_USES_TOLD ? [`There are ${uses.length - MOST_USES_TOLD} more such causes`] : [];
  const sentences = [`${name} cannot ${change} yet`, ...uses.slice(0, MOST_USES_TOLD), ...more];
  refuse(sentences.map((sentence) => `${capitalised(sentence)}.`).join(" "), "conflict");
}
