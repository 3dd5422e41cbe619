import type { StateAt } from "@silvercord/core/answers/reads";
import type { ViewName } from "../app/address.ts";
import { playView } from "../play/view.ts";

export const VIEW_CONTENTS: Readonly<Record<ViewName, (state: StateAt) => unknown>> = {
  play: playView,
};
