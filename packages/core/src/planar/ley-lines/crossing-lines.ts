import { defineCommand } from "../../engine/catalogue/commands.ts";
import { integer } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { NexusFound } from "./line-events.ts";
import { findLine, type LeyWorld, lineField, MAX_KM, nexusAt } from "./lines.ts";

export const crossLines = defineCommand({
  name: "ley cross",
  summary: "Say where two ley lines cross. More lines can be crossed at the same nexus",
  role: "dm",
  positionals: ["line", "km", "other", "otherKm"],
  fields: {
    line: lineField("One line"),
    km: integer("How far along it", 0, MAX_KM),
    other: lineField("The other line"),
    otherKm: integer("How far along that", 0, MAX_KM),
  },
  run(play: Play<LeyWorld>, { line, km, other, otherKm }) {
    const given = [
      { line, km },
      { line: other, km: otherKm },
    ];
    const [one, two] = given.map((point) => nexusAt(play.world, point));
    if (one && two)
      refuse(
        one === two ? "They cross there already." : "Each of those places is a different nexus already.",
      );
    const known = one ?? two;
    const points = [...(known?.points ?? []), ...given.filter((point) => !nexusAt(play.world, point))].map(
      (point) => ({ line: findLine(play.world, point.line), km: point.km }),
    );
    const beyond = points.find((point) => point.km > point.line.km)?.line;
    if (beyond) refuse(`${beyond.name} is only ${grouped(beyond.km)} km long.`);
    if (new Set(points.map((point) => point.line)).size < points.length)
      refuse("A line cannot cross itself.");
    if (new Set(points.map((point) => point.line.plane)).size > 1)
      refuse("Lines on different planes do not cross.");
    const nexus = known?.id ?? play.newId("nexus");
    play.emit(
      NexusFound.make({ nexus, points: points.map((point) => ({ ...point, line: refTo(point.line) })) }),
    );
  },
});
