import { html, type TemplateResult } from "lit";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  play: "M12 2.5 20.5 7.3v9.4L12 21.5l-8.5-4.8V7.3zM12 7.5l4.7 8H7.3zM12 2.5v5M20.5 16.7l-3.8-1.2M3.5 16.7l3.8-1.2",
  planes:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2M12 19v2M3 12h2M19 12h2",
  timelines: "M3 7h18M7 7c5 0 3 10 8 10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  audit: "M5 20v-7M10 20V5M15 20V9M20 20v-4",
  reference: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2zM12 6v14",
  campaign: "M6 21V4M6 4h13l-3 4.5 3 4.5H6",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  secret: "M3 10c4 6 14 6 18 0M6 13l-2 3M12 14.5V18M18 13l2 3",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  close: "M6 6l12 12M18 6 6 18",
  add: "M12 5v14M5 12h14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  replay: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  travel: "M4 19c12 0 11-7 7-7s-4-7 9-7M17 2l3 3-3 3",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  note: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  encounter: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  sword: "M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4",
  spark: "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z",
  cord: "M5 19c11 0 10-7 6-7s-3-7 8-7M4 19h1M19 5h1",
  check: "M5 13l4 4L19 7",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.2",
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
