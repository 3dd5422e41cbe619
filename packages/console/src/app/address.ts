import { signal } from "@lit-labs/signals";
import { positionNamedBy } from "@silvercord/core/engine";

export const VIEWS = ["play", "planes", "timelines", "audit", "reference", "campaign"] as const;
export type ViewName = (typeof VIEWS)[number];

/** An event's ref, or its number, which a retelling can change. */
export type EventName = string | number;

/** Whose story is told. */
export interface Filter {
  /** Without it, a DM who shares the campaign with others is shown their own table. */
  readonly tables?: "all" | undefined;
  readonly party?: string | undefined;
  readonly character?: string | undefined;
  readonly session?: string | undefined;
}

/** What the user is looking at. All of it is in the page's address, so it can be bookmarked and gone back to. */
export interface Address {
  readonly campaign: string | undefined;
  readonly timeline: string | undefined;
  /** The event that the world is shown just after. Undefined for the present. */
  readonly at: EventName | undefined;
  readonly view: ViewName;
  /** What is open inside the view: a table, a plane, the timeline to compare with. */
  readonly item: string | undefined;
  readonly filter: Filter;
  readonly asPlayer: boolean;
}

/** Browsers limit how often an address may be rewritten, and a drag of the scrubber would pass that. */
const SETTLE_MS = 150;

const current = signal(read());

export const address: Address = {
  get campaign() {
    return current.get().campaign;
  },
  get timeline() {
    return current.get().timeline;
  },
  get at() {
    return current.get().at;
  },
  get view() {
    return current.get().view;
  },
  get item() {
    return current.get().item;
  },
  get filter() {
    return current.get().filter;
  },
  get asPlayer() {
    return current.get().asPlayer;
  },
};

let settling: number | undefined;

addEventListener("popstate", () => {
  clearTimeout(settling);
  current.set(read());
});

/** Goes somewhere that the back button returns from. */
export function go(change: Partial<Address>): void {
  const [here, there] = [linkTo({}), linkTo(change)];
  if (here === there) return;
  clearTimeout(settling);
  history.replaceState(null, "", here);
  history.pushState(null, "", there);
  current.set(read());
}

/** Changes the address in place. */
export function adjust(change: Partial<Address>): void {
  current.set({ ...address, ...change });
  clearTimeout(settling);
  settling = setTimeout(() => history.replaceState(null, "", linkTo({})), SETTLE_MS);
}

/** The first step into the past is one for the back button; the rest of a drag is not. */
export function lookAt(at: number | undefined): void {
  (address.at === undefined ? go : adjust)({ at });
}

export function openCampaign(campaign: string | undefined): void {
  go({
    campaign,
    timeline: undefined,
    at: undefined,
    view: "play",
    item: undefined,
    filter: {},
    asPlayer: false,
  });
}

export function linkTo(change: Partial<Address>): string {
  const { campaign, timeline, at, view, item, filter, asPlayer } = { ...address, ...change };
  const parts = Object.entries({
    campaign,
    timeline,
    at,
    view,
    item,
    ...filter,
    as: asPlayer ? "player" : undefined,
  });
  const given = parts.flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `?${new URLSearchParams(given)}`;
}

/** For a link's click. One with a key held down is left to the browser, which opens a tab. */
export function follow(change: Partial<Address>): (click: MouseEvent) => void {
  return (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    go(change);
  };
}

function read(): Address {
  const parts = new URLSearchParams(location.search);
  const at = parts.get("at") ?? "";
  return {
    campaign: parts.get("campaign") || undefined,
    timeline: parts.get("timeline") || undefined,
    at: /^\d{1,9}$/.test(at) ? Number(at) : positionNamedBy(at) === undefined ? undefined : at,
    view: VIEWS.find((view) => view === parts.get("view")) ?? "play",
    item: parts.get("item") || undefined,
    filter: {
      tables: parts.get("tables") === "all" ? "all" : undefined,
      party: parts.get("party") || undefined,
      character: parts.get("character") || undefined,
      session: parts.get("session") || undefined,
    },
    asPlayer: parts.get("as") === "player",
  };
}
