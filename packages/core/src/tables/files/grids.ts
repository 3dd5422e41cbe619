// What the readers and writers of rosters and bestiaries share with those of tables.

export { cellOf, csvSplits } from "./read/csv.ts";
export { gridsIn, hasGrid } from "./read/document.ts";
export { refuseLongLines, unwrapped } from "./read/read-tables.ts";
export { gridAsCsv } from "./write/csv.ts";
export { gridAsMarkdown } from "./write/markdown.ts";
