// The log, the catalogue, play, timelines, forecasts, audits and views, for any game.

export {
  Catalogue,
  CatalogueEntry,
  CommandBody,
  DEFAULT_NAME,
  Displayed,
  EVENT_STREAM,
  LiveEvent,
  Presence,
  Problem,
  Progress,
  pathOf,
  Stored,
  WORK_ID,
} from "./api/protocol.ts";
export {
  AuditedRoll,
  Campaigns,
  Diff,
  describeBrought,
  describeSource,
  GameSessions,
  Landmark,
  Landmarks,
  LogPage,
  Members,
  Moment,
  Recap,
  Receipt,
  Rolls,
  Story,
  TimelineSummary,
  Timelines,
  Verified,
  Why,
} from "./api/reads.ts";
export { Found, MAX_SEARCH_LENGTH, SearchResult } from "./api/search.ts";
export { ImportedTable, TableExported, TablesImported } from "./api/tables.ts";
export { WebhookSummary, Webhooks } from "./api/webhooks.ts";
export { Founded, Invited, Merged, Played, Retold, Rewound, Written } from "./api/writes.ts";
export { Auditor, type Claim, type Fault, pointsBackTo } from "./audit/auditor.ts";
export {
  type RollEvent,
  rollsJustBefore,
  rulesBehind,
  settles,
  subjectOf,
  workingBehind,
} from "./audit/causes.ts";
export { type Correction, Corrections } from "./audit/corrections.ts";
export { displayRolls } from "./audit/display-rolls.ts";
export { displayVerified } from "./audit/display-verified.ts";
export { Fairness } from "./audit/fairness-schema.ts";
export { type Criterion, criteriaFor, passes, ROLL_FILTERS, tagsOf } from "./audit/roll-filter.ts";
export { type Audience, audienceOf, timelinesFor } from "./campaign/audience.ts";
export {
  type Campaign,
  type Copy,
  findMember,
  findTimeline,
  firstKeptOf,
  formerHome,
  KeyKind,
  Line,
  MAIN_TIMELINE,
  Move,
  mainTimeline,
  namesOf,
  Place,
  type Timeline,
  TimelineKind,
} from "./campaign/campaign.ts";
export {
  CampaignFounded,
  CampaignImported,
  CopyChainKept,
  CopyEventKept,
  CopyKept,
  CopyKeyRevealed,
  DiceKeyAnnounced,
  DiceKeyRevealed,
  EventRevealed,
  LineOpened,
  MemberInvited,
  MemberLinkRenewed,
  MemberRevoked,
  MemberRoleChanged,
  MergeSettled,
  MergeTakenBack,
  TimelineArchived,
  TimelineMade,
  TimelineMoved,
  TimelinePromoted,
  TimelineRenamed,
  TimelineShared,
} from "./campaign/events.ts";
export { CAMPAIGN_EVENT_TYPES, evolveCampaign, UNFOUNDED } from "./campaign/evolve.ts";
export { Actor, isAtLeast, ROLES, Role, roleWithArticle } from "./campaign/roles.ts";
export { type Command, defineCommand, defineQuery, type Query, type Reply } from "./catalogue/commands.ts";
export { type Entry, type Fields, type InputOf, inputDecoder, readInput } from "./catalogue/entry.ts";
export {
  choice,
  date,
  eventRef,
  type Field,
  field,
  flag,
  integer,
  list,
  MEMBER,
  nameOf,
  narrowed,
  newName,
  optional,
  text,
  unread,
} from "./catalogue/fields.ts";
export { Form, flagFor, Input, valuesOf } from "./catalogue/form.ts";
export { fieldNamed, readWords, spellInput } from "./catalogue/spelling.ts";
export { storedInput } from "./catalogue/stored.ts";
export { commandCalledBy, readCommand } from "./catalogue/typed-command.ts";
export { createEngine } from "./create-engine.ts";
export type { Engine } from "./engine.ts";
export { displayForecast } from "./forecast/display-forecast.ts";
export { Forecast } from "./forecast/forecast-schema.ts";
export { Forecaster, type ForecastPlan, type PlayedTrials } from "./forecast/forecaster.ts";
export {
  GameSession,
  GameSessionEnded,
  GameSessionStarted,
  gameSessionOf,
} from "./game-sessions/game-sessions.ts";
export { idsNamedBy, partiesAmong, partiesIn, partiesOf, playersOf } from "./game-sessions/parties.ts";
export { scopeOf, scopeOfParty } from "./game-sessions/scope.ts";
export { endGameSession } from "./game-sessions/system.ts";
export { onlyOne, ownPartiesOf, runnerOf } from "./game-sessions/whose-table.ts";
export { chainHash, GENESIS_HASH, type Head, receiptOf, sealAll } from "./log/chain.ts";
export { CAMPAIGN_LINE, type Draft, Event, type Link, StoredEvent, WithheldEvent } from "./log/event.ts";
export type { EventReader } from "./log/event-reader.ts";
export { UNKNOWN_KIND } from "./log/event-reader.ts";
export { on, type Projection } from "./log/evolve.ts";
export { defineEvent, type EventType, type Fact } from "./log/fact.ts";
export { firstPositionOf, firstThrowOf, positionNamedBy } from "./log/refs.ts";
export { upgradeFrom } from "./log/upgrade.ts";
export { type Ancestry, ancestryOf } from "./merge/ancestry.ts";
export { displayMerge } from "./merge/display-merge.ts";
export { fromCopy, type Homecoming } from "./merge/from-copy.ts";
export { ALL_CONFLICTS, commandsInBrief, type PlannedMerge, planMerge } from "./merge/merge.ts";
export { type Choice, type CommandTold, type Conflict, unsettledIn } from "./merge/merge-schema.ts";
export { byId, type Side, type Sides, sidesOf } from "./merge/offers.ts";
export { CommandGiven } from "./play/command-given.ts";
export type { OnProgress } from "./play/command-run.ts";
export { type Decision, decide, findCommand } from "./play/decide.ts";
export { DiceRolled } from "./play/dice-rolled.ts";
export type { Play } from "./play/play.ts";
export {
  askingRoller,
  type DiceKeys,
  engineRoller,
  type GivenDice,
  givenDice,
  LEFT_TO_ENGINE,
  type Roller,
} from "./play/rollers.ts";
export { type Purpose, rollsUnder } from "./play/rolls.ts";
export type { RuleSystem } from "./rule-system.ts";
export { inStage } from "./stages.ts";
export { findTable } from "./tables/tables.ts";
export { Almanac, formatDateInFull, formatDateWithWeekday, PHASES } from "./time/almanac.ts";
export { Calendar, COUNTED_DAYS } from "./time/calendar.ts";
export { CalendarSet, clockOf, TimePassed } from "./time/clocks.ts";
export {
  DAY,
  formatDate,
  formatDay,
  formatDuration,
  readDuration,
  spokenDuration,
} from "./time/game-time.ts";
export { readDate } from "./time/read-date.ts";
export { attributesOf } from "./timelines/attributes.ts";
export { partingOf, rollsCompared } from "./timelines/compare.ts";
export { comparer, saysTheSame } from "./timelines/diff.ts";
export { between, holds, type Lineage, lastShared, lineageOf, type Segment } from "./timelines/lineage.ts";
export { notKeptIn } from "./timelines/outcomes.ts";
export { commandsIn, idOf, lastSeqOf, type Recorded } from "./timelines/recorded.ts";
export {
  alteredBy,
  noteOn,
  type Reported,
  type ReportPlan,
  rehearse,
  reportOnSwap,
  retellAndReport,
} from "./timelines/report.ts";
export {
  CORRECTED_RULES,
  CommandNote,
  Consequences,
  Difference,
  describeTableChange,
  ownConsequences,
  RetellingReport,
  SIGHT_CHANGES,
  TableChange,
} from "./timelines/report-schema.ts";
export { retell } from "./timelines/retell.ts";
export { type Change, draftsOf, type Retelling } from "./timelines/retelling.ts";
export { tableChanges } from "./timelines/tables.ts";
export { asTree } from "./timelines/tree.ts";
export { displayCommands, displayDifferences, displayReport } from "./views/display-report.ts";
export { escaped } from "./views/markdown.ts";
export { inMessages, type PostedLine, postedLines } from "./views/posts.ts";
export { recapOf } from "./views/recap.ts";
export { Narrator } from "./views/story.ts";
export { STORY_FILTERS, type StoryFilters, storyFilter } from "./views/story-filter.ts";
export { stateFieldsOf, viewOf } from "./views/view.ts";
export { changed, extended, groupedBy, onceFor } from "./world/lists.ts";
export { defineSlice } from "./world/slice.ts";
export {
  decodeWorld,
  encodeWorld,
  fingerprintOf,
  isSameWorld,
  SNAPSHOT_INTERVAL,
  type Snapshot,
} from "./world/snapshot.ts";
export { THINGS, thingsIn } from "./world/things.ts";
export type { World } from "./world/world.ts";
