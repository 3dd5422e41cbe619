import type { LiveEvent } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, state as reactive } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "../api/live.ts";
import { asFailure, campaignUrl, Failure, withViewpoint } from "../api/requests.ts";
import { refresh } from "../api/revision.ts";
import { rememberCampaign, signIn, tokenIn } from "../api/sign-in.ts";
import { address, adjust, go } from "../app/address.ts";
import { campaigns, catalogue, isPast, membership, state } from "../app/known.ts";
import { lightTheme } from "../app/preferences.ts";
import { askToConfirm } from "../commands/questions.ts";
import { EventPin } from "../history/pins.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { empty, whenLoaded } from "../ui/states.ts";
import { toasts } from "../ui/toasts.ts";
import { inWords } from "../ui/wording.ts";
import { announce } from "./announce.ts";
import { banners } from "./banners.ts";
import { doorstep, signInPage, welcome } from "./doorstep.ts";
import { header, navigation } from "./header.ts";
import { onShortcut } from "./shortcuts.ts";
import { VIEW_CONTENTS } from "./views.ts";
import "./scrubber.ts";

/** The whole page: it signs in, opens a campaign, and frames the view that the address names. */
@customElement("sc-app")
export class App extends ConsoleElement {
  @reactive() private isSigningIn = false;
  @reactive() private signInFailure: Failure | undefined;

  readonly #moment = new EventPin();

  override connectedCallback(): void {
    super.connectedCallback();
    live.onEvent = (event: LiveEvent) => void announce(event);
    addEventListener("keydown", onShortcut);
    addEventListener("hashchange", () => this.#useLink(location.hash));
    void this.#useLink(location.hash);
  }

  protected override willUpdate(): void {
    document.documentElement.dataset.theme = lightTheme.isOn ? "light" : "dark";
    if (this.isSigningIn) return;
    const first = campaigns.value?.campaigns[0];
    if (address.campaign === undefined && first) adjust({ campaign: first.name });
    const campaign = membership()?.name;
    const isMember = campaign !== undefined;
    if (isMember) rememberCampaign(campaign);
    if (isMember) this.#pinAddress();
    live.follow(isMember ? `${campaignUrl()}/events?${withViewpoint()}` : undefined);
    document.title = [...(isMember ? [inWords(address.view), address.campaign] : []), "Silvercord"].join(
      " · ",
    );
  }

  protected override render(): unknown {
    if (this.isSigningIn) return nothing;
    const carryOn = (): void => {
      this.signInFailure = undefined;
    };
    if (this.signInFailure || campaigns.failure?.kind === "unauthorized")
      return signInPage(
        this.signInFailure,
        (link) => this.#useLink(link, "typed"),
        campaigns.value && carryOn,
      );
    if (!campaigns.value || !catalogue.value) return doorstep(whenLoaded(campaigns, () => nothing));
    if (!membership()) return welcome(campaigns.value);
    return html`<div class="frame ${isPast() ? "past" : ""}">
      ${header()}${navigation()}${banners()}
      ${keyed(`${address.campaign}/${address.view}`, html`<main>${view()}</main>`)}
      <sc-scrubber></sc-scrubber>
      ${toasts()}
    </div>`;
  }

  /** Has the address name the timeline as it is called now, and the moment by its ref. */
  #pinAddress(): void {
    const ref = this.#moment.refOf(typeof address.at === "number" ? address.at : undefined);
    if (!state.isCurrent) return;
    if (address.timeline !== state.value?.timeline) adjust({ timeline: state.value?.timeline });
    else if (ref !== undefined) adjust({ at: ref });
  }

  async #useLink(link: string, source?: "typed"): Promise<void> {
    const token = tokenIn(link) ?? (source && link.trim());
    if (!token) return;
    this.isSigningIn = true;
    // The token must not stay in the address, to be bookmarked or shown on a shared screen.
    history.replaceState(null, "", location.pathname + location.search);
    const outcome = await signIn(token).catch(asFailure);
    if (outcome instanceof Failure && outcome.kind === "confirm") {
      if (await askToConfirm(outcome)) await this.#become(token);
    } else this.#arrive(outcome);
    this.isSigningIn = false;
    refresh();
  }

  #arrive(outcome: string | Failure | undefined): void {
    this.signInFailure = outcome instanceof Failure ? outcome : undefined;
    if (!(outcome instanceof Failure) && outcome !== address.campaign)
      adjust({ campaign: outcome, timeline: undefined, at: undefined, filter: {} });
  }

  /** The page is loaded afresh, so that nothing that the last member was shown, or had typed, is left in it. */
  async #become(token: string): Promise<void> {
    const outcome = await signIn(token, "agreed").catch(asFailure);
    if (outcome instanceof Failure) this.signInFailure = outcome;
    else location.assign(`?${new URLSearchParams({ campaign: outcome ?? "" })}`);
  }
}

function view(): unknown {
  const { value, failure } = state;
  if (value || failure?.kind !== "not-found") return whenLoaded(state, VIEW_CONTENTS[address.view]);
  const leave = (): void => go({ timeline: isPast() ? address.timeline : undefined, at: undefined });
  return empty("timelines", "That is not here", failure.message, button("Go to the present", leave));
}
