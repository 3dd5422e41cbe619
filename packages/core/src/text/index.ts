// Words, names, refusals and laid-out answers: what every layer says things with.

export {
  Block,
  DISPLAY_MEDIA_TYPE,
  foldedMarks,
  footnote,
  grid,
  headedRows,
  heading,
  paragraph,
  StoryLine,
  StoryRoll,
  suggestion,
  Tone,
  withMark,
} from "./display.ts";
export { jsonReader } from "./json.ts";
export { findNamed, folded, freeName, hint, lookUp, Ref, refTo, refuseTakenName, sameName } from "./names.ts";
export {
  attempt,
  cancelled,
  circumstancesOf,
  type Grounds,
  Refusal,
  RefusalKind,
  RollNeeded,
  refusalOn,
  refuse,
  unconfirmed,
  withRemedy,
} from "./refusal.ts";
export { excerpt, holdsWords, nothingFound, searchWords } from "./search-words.ts";
export {
  asSentences,
  capitalised,
  commandLine,
  counted,
  grouped,
  keyOfFlag,
  listOf,
  percent,
  shortened,
  wordsOfLine,
} from "./words.ts";
