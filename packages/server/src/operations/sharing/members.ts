import {
  type Actor,
  choice,
  endGameSession,
  type Fact,
  findMember,
  flag,
  gameSessionOf,
  Invited,
  MemberInvited,
  MemberLinkRenewed,
  MemberRevoked,
  MemberRoleChanged,
  Members,
  newName,
  optional,
  partiesIn,
  roleWithArticle,
  text,
  Written,
} from "@silvercord/core/engine";
import { type Block, commandLine, grid, paragraph, sameName, withRemedy } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail, tryCore } from "../../failure.ts";
import { linkFor } from "../../links.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { selectSetting } from "../../store/settings.ts";
import { selectStreamHolders } from "../../store/streams.ts";
import { deleteOperatorTokens, deleteTokens, issueOperatorToken, issueToken } from "../../store/tokens.ts";
import { requireOperator } from "../access.ts";
import { campaignOf, openTimeline } from "../open-timeline.ts";
import { defineRead, defineWrite, type Operation, type WriteCall } from "../operation.ts";
import { playCommand } from "../play/playing.ts";
import { displayWritten, recorded, written } from "../write-result.ts";

const MAX_MEMBERS = 500;

const roleField = choice("What they may do", ["dm", "player", "observer"]);
const memberField = text("The member's name", 120);

const invite = defineWrite({
  name: "invite",
  summary: "Invite a DM, player or observer with a link",
  role: "owner",
  givesToken: true,
  positionals: ["name"],
  fields: { name: newName("What the log will call them"), role: roleField },
  answer: Invited,
  run: (call, member) => {
    const { members } = call.writer.campaign;
    const namesake = members.find(({ name }) => sameName(name, member.name));
    if (namesake) {
      return fail(
        withRemedy(`${namesake.name} is a member already.`, "For a new link, run", "link", namesake.name),
        "conflict",
      );
    }
    if (members.length >= MAX_MEMBERS)
      return fail(`A campaign has at most ${MAX_MEMBERS} members.`, "too-large");
    return newLink(call, member.name, MemberInvited.make(member));
  },
  display: displayLink,
});

const link = defineWrite({
  name: "link",
  summary: "Make a new link for a member, or for the owner. Their old one stops working",
  role: "owner",
  givesToken: true,
  positionals: ["name"],
  fields: {
    name: optional(memberField),
    operator: flag("For whoever runs the server: ends every link that serve has printed"),
  },
  answer: Invited,
  run: (call, input) =>
    Effect.gen(function* () {
      if (input.operator && input.name !== undefined)
        return yield* fail("Give a member's name or --operator, not both.", "usage");
      if (input.operator) return yield* newOperatorLink(call);
      const { name, role } = yield* tryCore(() =>
        findMember(call.writer.campaign, input.name ?? call.campaign.owner),
      );
      const made = yield* newLink(call, name, MemberLinkRenewed.make({ name }));
      const caveat = `A link that "serve" printed is the operator's, and still works. To end it: silvercord link --operator`;
      return role === "owner" && call.caller.operator
        ? { ...made, notices: [...made.notices, caveat] }
        : made;
    }),
  display: displayLink,
});

const changeRole = defineWrite({
  name: "role",
  summary: "Change a member's role",
  role: "owner",
  positionals: ["name", "role"],
  fields: { name: memberField, role: roleField },
  answer: Written,
  run: (call, input) =>
    Effect.flatMap(otherThanOwner(call, input.name), ({ name, role }) =>
      role === input.role
        ? fail(`${name} is ${roleWithArticle(role)} already.`)
        : withoutTheirTable(call, name, MemberRoleChanged.make({ name, role: input.role })),
    ),
  display: displayWritten,
});

const revoke = defineWrite({
  name: "revoke",
  summary: "End a membership. What they played stays in the log",
  role: "owner",
  positionals: ["name"],
  fields: { name: memberField },
  answer: Written,
  run: (call, input) =>
    Effect.gen(function* () {
      const { name } = yield* otherThanOwner(call, input.name);
      yield* deleteTokens(call.campaign.id, name);
      return yield* withoutTheirTable(call, name, MemberRevoked.make({ name }));
    }),
  display: displayWritten,
});

const members = defineRead({
  name: "members",
  summary: "List the members, and who is present",
  role: "observer",
  fields: {},
  answer: Members,
  run: (call) =>
    Effect.gen(function* () {
      const present = yield* selectStreamHolders(call.campaign.id);
      const campaign = yield* campaignOf(call);
      return {
        members: campaign.members.map((member) => ({ ...member, present: present.includes(member.name) })),
      };
    }),
  display: (answer) => [
    grid(
      ["Member", "Role", ""],
      answer.members.map(({ name, role, present }) => [name, role, present ? "present" : ""]),
    ),
  ],
});

export const MEMBER_OPERATIONS: readonly Operation[] = [invite, members, changeRole, revoke, link];

function newLink(call: WriteCall, member: string, fact: Fact): Work<Invited> {
  return Effect.gen(function* () {
    yield* deleteTokens(call.campaign.id, member);
    const token = yield* issueToken({ campaign: call.campaign.id, member, expires_at: null });
    return { ...(yield* linkTo(call, token)), ...(yield* recorded(call, fact)) };
  });
}

function newOperatorLink(call: WriteCall): Work<Invited> {
  return Effect.gen(function* () {
    yield* requireOperator(call.caller, "link --operator");
    yield* deleteOperatorTokens();
    const notice = "The operator's earlier links no longer work. This one opens every campaign here.";
    return { ...(yield* linkTo(call, yield* issueOperatorToken())), ...(yield* written(call, [notice])) };
  });
}

function linkTo({ address }: WriteCall, token: string): Work<Pick<Invited, "link" | "token">> {
  return Effect.map(selectSetting("address"), (served) => ({
    link: linkFor(token, address ?? served),
    token,
  }));
}

/** Records a change after which someone may be a DM no longer, and so could never end their game sessions. */
function withoutTheirTable(call: WriteCall, dm: string, change: Fact): Work<Written> {
  return Effect.gen(function* () {
    const notices: string[] = [];
    for (const { name: timeline, kind } of call.writer.campaign.timelines.filter(
      ({ archived }) => !archived,
    )) {
      const world = yield* worldAt(yield* openTimeline(call, timeline));
      const run = partiesIn(world).filter((party) => kind === "main" && sameName(party.dm, dm));
      notices.push(
        ...run.map(
          ({ name }) =>
            `${name} had ${dm} as DM. Hand the party over with: ${commandLine(["silvercord", "party", "set", name, "--dm", "NAME"])}`,
        ),
      );
      const open = gameSessionOf(world, dm);
      if (!open) continue;
      yield* playCommand({ ...call, timeline, input: { dm }, dice: [], yes: true }, endGameSession.name);
      notices.push(`Game session ${open.number} was open on the timeline ${timeline}, and has been ended.`);
    }
    const answer = yield* recorded(call, change);
    // The story would mix the lines of several timelines.
    return { ...answer, story: [], notices: [...answer.notices, ...notices] };
  });
}

function otherThanOwner({ writer }: WriteCall, name: string): Work<Actor> {
  return Effect.tap(
    tryCore(() => findMember(writer.campaign, name)),
    (member) =>
      member.role === "owner"
        ? fail(`${member.name} owns the campaign, and that cannot change.`)
        : Effect.void,
  );
}

function displayLink(answer: Invited): Block[] {
  return [
    ...displayWritten(answer),
    paragraph(answer.link, "notable"),
    paragraph(
      "It is shown only once, and whoever holds it acts under that name. The token at its end also works with --token.",
      "quiet",
    ),
  ];
}
