import type { StateAt } from "@silvercord/core/planar";
import type { ViewName } from "../app/address.ts";
import { auditView } from "../audit/view.ts";
import { campaignView } from "../campaign/view.ts";
import { planesView } from "../planes/view.ts";
import { playView } from "../play/view.ts";
import { referenceView } from "../reference/view.ts";
import { timelinesView } from "../timelines/view.ts";

export const VIEW_CONTENTS: Readonly<Record<ViewName, (state: StateAt) => unknown>> = {
  play: playView,
  planes: planesView,
  reference: referenceView,
  timelines: timelinesView,
  audit: auditView,
  campaign: campaignView,
};
