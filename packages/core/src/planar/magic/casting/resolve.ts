import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { planeAsKnownTo } from "../../foundation/planes/discovery.ts";
import { ASTRAL, findPlane, thePlane } from "../../foundation/planes/planes.ts";
import { MagicUsed } from "../events.ts";
import { workOut } from "../figures.ts";
import { isMagicDeadFor } from "../leaks.ts";
import { canReach, describeHazards, describeReach } from "../lookups/answer.ts";
import { hasWorkings, isWasted, MUNDANE } from "../ruling.ts";
import { passesChart, workByChart } from "./by-chart.ts";
import { type Casting, type Magic, settle, tell } from "./casting.ts";
import { endConditions, leaveCondition } from "./lasting.ts";
import { dealAmount } from "./life.ts";
import { tryDetection } from "./seeing.ts";
import { SPELL_EFFECTS } from "./spell-effects.ts";
import { afterThrowing } from "./throwing.ts";

/** The one procedure for every spell and item: does it take hold, how is it changed, and what does it do? True if it takes hold. */
export function resolve(play: Magic, casting: Casting): boolean {
  const { id, name, means, caster, targets, foes, plane, ruling } = casting;
  refuseImpossible(play, casting);
  const who = { ...(caster && { character: refTo(caster) }), targets: [...targets, ...foes].map(refTo) };
  play.emit(MagicUsed.make({ casting: id, name, means, ...who, plane: refTo(plane) }));
  if (!takesHold(play, casting) || !passesChart(play, casting)) return false;

  const lasts = ruling.changes ? workByChart(play, casting) : 1;
  if (!ruling.changes) workAsRuled(play, casting);
  for (const { purpose, dice, tell: words } of ruling.rolls ?? []) {
    tell(play, casting, words(play.roll({ subject: casting, purpose, dice })), !purpose.open);
  }
  const landed = afterThrowing(play, casting);
  if (!landed) return true;
  endConditions(play, landed);
  dealAmount(play, landed);
  if (ruling.spellEffect) SPELL_EFFECTS[ruling.spellEffect](play, landed);
  leaveCondition(play, landed, lasts);
  return true;
}

function refuseImpossible(play: Magic, casting: Casting): void {
  const { name, plane, ruling, given } = casting;
  if (given.works && isWasted(ruling) && !ruling.unless) {
    refuse(
      `Nothing makes ${name} work on ${thePlane(plane)}. Leave out --works, or overrule the plane with --result works.`,
      "usage",
    );
  }
  if (!given.alignment && ruling.changes?.some(({ only }) => only)) {
    refuse(
      `On ${thePlane(plane)}, ${name} depends on the caster's alignment. Give it with --alignment.`,
      "usage",
    );
  }
  if (given.to === undefined) return;
  if (plane.id !== ASTRAL) refuse("--to is for magic that reaches out of the Astral.", "usage");
  const to = findPlane(play.world, given.to);
  if (!canReach(ruling, to)) refuse(`From the Astral, ${name} cannot reach ${thePlane(to)}.`);
}

function takesHold(play: Magic, casting: Casting): boolean {
  const { means, ruling, given } = casting;
  if (meetsDeadMagic(play, casting)) {
    settle(play, casting, "fails", [`Magic is dead here.${means === "spell" ? " The spell is spent." : ""}`]);
    return false;
  }
  if (given.works) return true;
  if (ruling.outcome === "unknown") {
    settle(
      play,
      casting,
      "unruled",
      [ruling.text],
      [
        ...(hasWorkings(ruling) ? ["To have it take effect, add --works."] : []),
        ...(means === "spell"
          ? ['Rule on it with --result, or play it --like another spell. "spell add" keeps a ruling.']
          : []),
      ],
    );
    return false;
  }
  if (!isWasted(ruling)) return true;
  const spent = means === "spell" && !ruling.retained ? " The spell is spent." : "";
  const unless = ruling.unless ? [`If ${ruling.unless}, add --works.`] : [];
  settle(play, casting, ruling.retained ? "retained" : "fails", [`${ruling.text}${spent}`], unless);
  if (ruling.spellEffect === "detect-magic") tryDetection(play, casting);
  return false;
}

function meetsDeadMagic({ world }: Magic, { party, targets, ruling, given }: Casting): boolean {
  if (given.result || ruling.text === MUNDANE.text) return false;
  return [...(party ? [party] : []), ...targets].some(({ id }) => isMagicDeadFor(world, id));
}

function workAsRuled(play: Magic, casting: Casting): void {
  const { ruling, given, targets, plane } = casting;
  if (isWasted(ruling) || ruling.outcome === "unknown" || plane.family === "prime") {
    settle(play, casting, "works", []);
    return;
  }
  const targetInt = targets[0]?.sheet.int;
  // An effect works out its own chance, from what is on the record.
  const formulas = ruling.spellEffect ? [] : (ruling.formulas ?? []);
  const figures = workOut(formulas, { ...(targetInt !== undefined && { targetInt }), ...given });
  const lines = [
    ruling.text,
    ...figures.map(({ text }) => text),
    ...(ruling.notes ?? []),
    ...(given.to === undefined
      ? []
      : [
          describeReach(ruling, {
            ...findPlane(play.world, given.to),
            ...planeAsKnownTo(play.world, casting.party, given.to),
          }),
        ]),
  ];
  settle(
    play,
    casting,
    ruling.outcome === "normal" ? "works" : "altered",
    lines,
    describeHazards(ruling.hazards),
  );
}
