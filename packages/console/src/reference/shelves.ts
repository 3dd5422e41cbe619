import { entries, hasRole, planes } from "../app/known.ts";
import { magicList, tableList } from "../commands/choices.ts";
import { titleOf } from "../commands/labels.ts";
import { inWords } from "../ui/wording.ts";

export interface Article {
  /** What the address calls it. */
  readonly item: string;
  readonly title: string;
  readonly note: string;
  /** More words to find it by. */
  readonly about: string;
}

export interface Shelf {
  readonly value: "charts" | "magic" | "planes" | "tables";
  readonly label: string;
  readonly articles: readonly Article[];
}

const ODDS: Article = { item: "odds", title: "Odds of any dice", note: "", about: "calculator chance" };
/** Lookups that have a shelf of their own. */
const NOT_CHARTS = /^lookup (spell|item|plane)$/;

export function shelves(): Shelf[] {
  const tableShelf = (): Shelf => ({ value: "tables", label: "Tables", articles: tables() });
  return [
    { value: "charts", label: "Charts", articles: [ODDS, ...charts()] },
    { value: "magic", label: "Magic", articles: spellsAndItems() },
    { value: "planes", label: "Planes", articles: knownPlanes() },
    ...(hasRole("dm") ? [tableShelf()] : []),
  ];
}

export function shelfOf(kind: string): Shelf["value"] {
  if (kind === "spell" || kind === "item") return "magic";
  return kind === "plane" ? "planes" : kind === "table" && hasRole("dm") ? "tables" : "charts";
}

function charts(): Article[] {
  return entries()
    .filter(({ name }) => (name.startsWith("lookup ") && !NOT_CHARTS.test(name)) || name === "creature list")
    .map(({ name, summary }) => ({
      item: `chart:${name}`,
      title: titleOf(name),
      note: /\((Charts? [^)]*)\)/.exec(summary)?.[1] ?? "",
      about: `calculator ${summary}`,
    }))
    .sort((one, other) => one.title.localeCompare(other.title));
}

/** A spell that differs by class is listed once for each, and its page has them all. */
function spellsAndItems(): Article[] {
  const articles = (magicList.value?.entries ?? []).map(({ name, type, own }) => ({
    item: `${type}:${name}`,
    title: name,
    note: own ? "Added spell" : inWords(type),
    about: type,
  }));
  return [...new Map(articles.map((article) => [article.item, article])).values()];
}

function knownPlanes(): Article[] {
  return (planes.value?.planes ?? []).map(({ name, family, aliases }) => ({
    item: `plane:${name}`,
    title: name,
    note: inWords(family),
    about: `plane ${aliases.join(" ")}`,
  }));
}

function tables(): Article[] {
  const isOwn = ({ origin }: { readonly origin: string }): number => Number(origin === "yours");
  return (tableList.value?.tables ?? [])
    .toSorted((one, other) => isOwn(other) - isOwn(one) || one.name.localeCompare(other.name))
    .map(({ id, name, dice, origin }) => ({
      item: `table:${id}`,
      title: name,
      note: `${origin === "built-in" ? "" : `${inWords(origin)} · `}${dice.replace(/^1d/, "d")}`,
      about: "table",
    }));
}
