import type { Lineage } from "./lineage.ts";

export interface Placed<T> {
  readonly item: T;
  readonly parent: T | undefined;
  /** The last event that it shares with its parent. */
  readonly forkSeq: number;
  /** The lines that lead to it in a drawing of the tree. */
  readonly prefix: string;
}

/** Hangs each history under the earlier one that it shares most with, and lists them depth first. */
export function asTree<T extends { readonly lineage: Lineage }>([
  root,
  ...others
]: readonly T[]): Placed<T>[] {
  if (!root) return [];
  const children = new Map<T, { item: T; forkSeq: number }[]>();
  const onLine = new Map<number, { item: T; last: number }[]>();
  const enter = (item: T): void => {
    for (const { line, last } of item.lineage) {
      const earlier = onLine.get(line) ?? [];
      if (last > (earlier.at(-1)?.last ?? 0)) onLine.set(line, [...earlier, { item, last }]);
    }
  };

  enter(root);
  for (const item of others) {
    const segment = item.lineage.findLast(({ line }) => onLine.has(line));
    const rivals = (segment && onLine.get(segment.line)) ?? [];
    const nearest = rivals.find(({ last }) => last >= (segment?.last ?? 0)) ?? rivals.at(-1);
    const parent = nearest?.item ?? root;
    const forkSeq = Math.min(segment?.last ?? 0, nearest?.last ?? 0);
    children.set(parent, [...(children.get(parent) ?? []), { item, forkSeq }]);
    enter(item);
  }

  const below = (parent: T, indent: string): Placed<T>[] =>
    (children.get(parent) ?? []).flatMap(({ item, forkSeq }, index, siblings) => {
      const isLast = index === siblings.length - 1;
      const placed = { item, parent, forkSeq, prefix: indent + (isLast ? "└─ " : "├─ ") };
      return [placed, ...below(item, indent + (isLast ? "   " : "│  "))];
    });
  return [{ item: root, parent: undefined, forkSeq: 0, prefix: "" }, ...below(root, "")];
}
