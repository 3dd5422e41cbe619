import type { TimelineSummary } from "@silvercord/core/engine";

type Kin = Pick<TimelineSummary, "name" | "formerNames" | "order" | "keptFrom" | "parent">;

interface Looking {
  readonly open: string;
  readonly named: string | undefined;
  readonly isPast: boolean;
}

/** The timeline that the address names; or else the present, seen from the past; or else the open one's nearest kin. */
export function comparedWith<T extends Kin>(
  listed: readonly T[],
  { open, named, isPast }: Looking,
): T | undefined {
  const called = (wanted: string | null | undefined): T | undefined =>
    listed.find(({ name }) => name === wanted) ??
    listed.find(({ formerNames }) => formerNames.some((name) => name === wanted));
  const [own, chosen] = [called(open), called(named)];
  if (chosen && chosen !== own) return chosen;
  if (isPast) return own;
  // The tree hangs a history under the one that it shares most with, which need not be the one that it was set aside from.
  const homeOf = ({ keptFrom, parent }: T): string | null => keptFrom ?? parent;
  const offspring = listed
    .filter((each) => homeOf(each) === open)
    .sort((one, other) => other.order - one.order);
  const home = own && called(homeOf(own));
  return home ? (offspring.find(({ keptFrom }) => keptFrom !== null) ?? home) : offspring[0];
}
