import type { Ref } from "../../text/names.ts";
import { capitalised, listOf } from "../../text/words.ts";

/** "the Heralds", but "Iron Company". */
export function theParty(party: Ref): string {
  return isPlural(party) && !/^the |['’]s /i.test(party.name) ? `the ${party.name}` : party.name;
}

/** The start of a sentence: "The Heralds leave", but "Iron Company leaves". */
export function partyDoes(party: Ref, plural: string, singular = `${plural}s`): string {
  return `${capitalised(theParty(party))} ${isPlural(party) ? plural : singular}`;
}

export function partyIs(party: Ref): string {
  return partyDoes(party, "are", "is");
}

/** "Ilsa is", "Ilsa and Bram are". */
export function theyAre(characters: readonly Ref[]): string {
  return `${namesOf(characters)} ${characters.length > 1 ? "are" : "is"}`;
}

export function namesOf(things: readonly Ref[]): string {
  return listOf(things.map(({ name }) => name));
}

/** In "Knights of the Rose", the word that counts is the one before "of". */
function isPlural({ name }: Ref): boolean {
  return /[^su]s$/i.test(name.split(/ of /i)[0] ?? name);
}
