import assert from "node:assert/strict";
import { test } from "node:test";

import { contestantOf, fullName, gatheredNames, honouredBy, sideDoes, sideName } from "../../../web/lib/contestants.js";
import { rightOrWrong, whoWins } from "../../../web/lib/format.js";
import { inPlay, isMyPick, isMyTurn } from "../../../web/lib/stages.js";
import { captainOf, whyNotMe } from "../../../web/match/seat/team.js";
import { payments } from "../../../web/pages/watch/play/payments.js";

/** Ann and Abe are the Owls, Bo is a team of one, and the third team is empty. */
function match({ owls = 400, turn, me = "abe", ...rest } = {}) {
  const player = (name, team, score, online) => ({ name, team, score, online, status: "ring" });
  return {
    players: { ann: player("Ann", "t1", owls), bo: player("Bo", "t2", 600), abe: player("Abe", "t1", owls, true) },
    teams: {
      t1: { name: "Owls", colour: 0, members: ["ann", "abe"], captain: "ann", turn, score: owls },
      t2: { name: "Bo", colour: 1, members: ["bo"], captain: "bo", score: 600 },
      t3: { name: "Green Team", colour: 2 },
    },
    me: { player: me },
    ...rest,
  };
}

test("the scores list each team that plays, once", () => {
  const listed = inPlay(match()).map(([id, { name, score }]) => `${id} ${name} ${score}`);
  assert.deepEqual(listed, ["t2 Bo 600", "t1 Owls 400"]);
});

test("a team is away only when all its members are", () => {
  assert.deepEqual([contestantOf(match(), "ann").online, contestantOf(match(), "bo").online], [true, false]);
});

test("a member is named with their team, unless it goes by their name", () => {
  assert.deepEqual([fullName(match(), "abe"), fullName(match(), "bo")], ["Abe (Owls)", "Bo"]);
});

test("without teams a player is their own contestant", () => {
  const view = { players: { ann: { name: "Ann" } } };
  assert.deepEqual([sideName(view, "ann"), fullName(view, "ann"), sideName(view, "gone")], ["Ann", "Ann", "Someone"]);
});

test("members do not share a win with each other", () => {
  assert.equal(whoWins(match({ stage: { winners: ["ann", "abe"] } })), "Owls win");
  assert.equal(whoWins(match({ stage: { winners: ["ann", "abe", "bo"] } })), "Owls and Bo share the win");
});

test("a verb agrees with a team's name, and a person is always one", () => {
  const wins = (team, member = "Ann") => {
    const view = { players: { p1: { name: member, team: team && "t1" } }, teams: team && { t1: { name: team } } };
    return sideDoes(view, "p1", "wins", "win");
  };
  assert.deepEqual(
    [wins("THE OWLS"), wins("Salt & Pepper"), wins("Red Team"), wins("Team Mars"), wins("Table 3")],
    ["THE OWLS win", "Salt & Pepper win", "Red Team wins", "Team Mars wins", "Table 3 wins"],
  );
  assert.deepEqual([wins("James", "James"), wins(undefined, "James")], ["James wins", "James wins"]);
  assert.deepEqual([wins("The Boss"), wins("Genius"), wins("Owls!")], ["The Boss wins", "Genius wins", "Owls! win"]);
});

test("a ruling is on a member, but in the Final on the team", () => {
  const said = (manner) => rightOrWrong(match(), { manner, player: "abe", outcome: "correct" });
  assert.deepEqual([said(undefined), said("write_in")], ["Abe (Owls) is right", "Owls are right"]);
});

test("an award goes to a team or to a member", () => {
  const names = (award) => honouredBy(match(), award).map(({ name }) => name);
  assert.deepEqual(names({ players: ["ann", "abe"], teams: ["t1"] }), ["Owls"]);
  assert.deepEqual(names({ players: ["abe"] }), ["Abe"]);
});

test("a team is named in place of its members only when they are all there", () => {
  assert.deepEqual(gatheredNames(match(), ["abe", "bo", "ann"]), ["Owls", "Bo"]);
  assert.deepEqual(gatheredNames(match(), ["abe", "bo"]), ["Abe", "Bo"]);
});

test("a team is paid once", () => {
  assert.deepEqual(payments(match(), match({ owls: 1000 })), [["t1", 600]]);
});

test("any member may pick, though it is one member's turn to call", () => {
  const stage = { name: "pick", player: "ann" };
  const may = (me) => [isMyPick(match({ stage, me })), isMyTurn(match({ stage, me }))].join();
  assert.deepEqual(["ann", "abe", "bo"].map(may), ["true,true", "true,false", "false,false"]);
});

test("only a team-mate has a captain to watch", () => {
  const stage = { name: "write_in", players: ["bo", "ann"] };
  assert.deepEqual(
    ["ann", "abe", "bo"].map((me) => captainOf(match({ stage, me }))),
    [undefined, "ann", undefined],
  );
});

test("a player is told why they cannot buzz", () => {
  const why = (changes) => whyNotMe(match(changes))?.[0];
  assert.equal(why({ clue: { missed: ["ann"] } }), "Your team missed");
  assert.equal(why({ clue: { missed: ["bo"] }, me: "bo" }), "You missed");
  assert.equal(why({ clue: { missed: ["bo"] } }), undefined);
  assert.deepEqual(whyNotMe(match({ turn: "ann" })), ["Not your turn", "Ann buzzes for your team"]);
  assert.equal(why({ turn: "abe" }), undefined);
});
