import {
  type Displayed,
  Founded,
  Invited,
  Merged,
  Played,
  Retold,
  Rewound,
  TablesImported,
  Written,
} from "@silvercord/core/engine";
import type { StoryLine } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html } from "lit";
import type { Call } from "../api/requests.ts";
import { address, go, openCampaign } from "../app/address.ts";
import { consequences, retellingReport } from "../history/reports.ts";
import { isAtAnotherTable } from "../play/whose-story.ts";
import { button } from "../ui/controls.ts";
import { copyable } from "../ui/copyable.ts";
import { openDialog } from "../ui/dialogs.ts";
import { noticed } from "../ui/states.ts";
import { toast, toastStory, warn } from "../ui/toasts.ts";
import { commandButton } from "./open.ts";
import { whatMattered } from "./what-mattered.ts";

/** Takes the user to where a command leaves them, and tells them what the log there will not. */
export function showOutcome({ name, input }: Call, { answer }: Displayed, isStoryInSight: boolean): void {
  if (Schema.is(Founded)(answer)) openCampaign(answer.campaign);
  else if (Schema.is(Invited)(answer))
    showLink(answer, String(input?.name ?? (input?.operator ? "the operator" : "the owner")));
  else if (Schema.is(TablesImported)(answer))
    go({ view: "reference", item: `table:${answer.tables[0]?.id}`, at: undefined });
  else if (Schema.is(Retold)(answer) && (name === "whatif" || input?.as !== undefined)) compareWith(answer);
  else if (Schema.is(Written)(answer)) {
    // What was done to the campaign as a whole leaves the user at the moment that they were looking at.
    const hasMoved = answer.story.length > 0 || answer.timeline !== address.timeline || "preview" in answer;
    const kept = address.view === "timelines" && Schema.is(Rewound)(answer) && { item: answer.keptAs };
    if (hasMoved) go({ timeline: answer.timeline, at: undefined, ...kept });
    // A retelling's story is all that it wrote again, and its report says what is new in that.
    if (!Schema.is(Retold)(answer)) showStory(answer.story, isStoryInSight);
    else if (!isStoryInSight)
      toast(name === "merge" ? "The merge has landed." : "The story has been retold.");
    // The players' blows would be missing from the story of the user's own table.
    if (name === "fight start" && isAtAnotherTable(String(input?.party))) go({ filter: { tables: "all" } });
    for (const notice of answer.notices) toast(noticed(notice, name));
    if (Schema.is(Played)(answer) && answer.receipt) showReceipt("The game session is over", answer.receipt);
    if (Schema.is(Retold)(answer)) showReport(answer);
  }
}

/** A peril or a reward that leaves the DM something to decide, such as a fall to 0 hit points, is shown until it is dismissed. */
function showStory(story: readonly StoryLine[], isInSight: boolean): void {
  const pending = story.filter(({ tone, next }) => (tone === "danger" || tone === "good") && next);
  const brief = isInSight ? [] : whatMattered(story.filter((line) => !pending.includes(line)));
  if (brief.length > 0) toastStory(brief);
  // Someone who is wounded twice by one command is warned of once.
  for (const { text, tone, next } of new Map(
    pending.map((line) => [line.next?.words.join(" "), line]),
  ).values())
    warn(
      (dismiss) => html`<p class="tone-${tone}">${text.split("\n")[0]}</p>
      <p>${next?.text} ${next && commandButton(next.words, dismiss)}</p>`,
    );
}

function compareWith({ timeline }: Retold): void {
  go({ view: "timelines", timeline, item: address.timeline, at: undefined });
}

function showReport(answer: Retold): void {
  const { report } = answer;
  const brought = Schema.is(Merged)(answer) ? [answer.brought] : [];
  if (
    [report, ...brought].every(
      ({ changed, noLongerApplies }) => changed.length + noLongerApplies.length === 0,
    )
  )
    return;
  void openDialog({
    title: "How the story changed",
    body: () => [brought.map(consequences), retellingReport(report)],
  });
}

function showLink({ link }: Invited, member: string): void {
  const text = "It is shown only this once, and whoever holds it acts under that name.";
  showToCopy(`A link for ${member}`, text, "Link", link);
}

export function showReceipt(title: string, receipt: string): void {
  const text =
    "The players should keep this receipt. With it, Audit can show that nothing up to here was rewritten.";
  showToCopy(title, text, "Receipt", receipt);
}

function showToCopy(title: string, text: string, label: string, value: string): void {
  void openDialog({
    title,
    body: (close) => html`<p>${text}</p>${copyable(label, value)}
      <div class="buttons end">${button("Done", close)}</div>`,
  });
}
