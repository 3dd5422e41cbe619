// The readers and writers of users' files. They are large, so load them only when they are used.

export { readTables } from "./read/read-tables.ts";

export { tableAsCsv } from "./write/csv.ts";
export { tableAsMarkdown } from "./write/markdown.ts";
