import { matches } from "../ui/wording.ts";
import type { Article } from "./shelves.ts";

const PLUS = /(?<=^|\s)[+-]\d+(?=\s|$)/;

/** The articles that have every word, the closest first. A plus, as in "+1 sword", asks for an item with that plus. */
export function searched(articles: readonly Article[], search: string): Article[] {
  const [plus] = PLUS.exec(search) ?? [];
  const words = search.replace(PLUS, "").trim().toLowerCase();
  const distance = ({ title }: Article): number => {
    const name = title.toLowerCase();
    return [name === words, name.startsWith(words), matches(words, name), true].indexOf(true);
  };
  const found = articles
    .filter(({ title, about }) => matches(words, title, about))
    .sort((one, other) => distance(one) - distance(other));
  if (!plus) return found;
  const items = found.filter(({ item }) => item.startsWith("item:")).map(({ title }) => title);
  // The index lists few kinds of weapon, and the server knows a longsword for a sword.
  return (items.length > 0 ? items : [words]).map((name) => {
    const title = `${plus} ${name}`;
    return { item: `item:${title}`, title, note: "Item", about: "" };
  });
}
