// Random tables as data.

export { describeRow, describeTable, displayRows, mannerInSentences } from "./describe.ts";
export { EFFECT_EXAMPLES } from "./effect-words.ts";
export { FORMATS, NUMBERINGS } from "./files/read/reading.ts";
export { MAX_FILE_LENGTH } from "./limits.ts";
export { linksOf, rangeOf, Table, TableRow } from "./table.ts";
export { someOf } from "./text.ts";
