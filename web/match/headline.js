/** What is happening, in words: the headline, the captions, and during the opening the rules in brief. */

import { gameOf } from "../games/registry.js";
import { contestantOf, contestants, fullName, sideDoes, sideName } from "../lib/contestants.js";
import { money, nameOf, whoWins } from "../lib/format.js";
import { resultIsOut } from "../lib/stages.js";
import { Avatar } from "../ui/avatar.js";
import { Fit } from "../ui/fit.js";
import { useTimeAt } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { verdict } from "./ruling.js";
import { Countdown } from "./timers.js";

/** @import { Stage, View } from "../lib/protocol.js" */
/** @import { TimedProps } from "./timers.js" */

const ANSWERING = { voice: "is answering", typing: "is typing", call: "is answering on the call" };
const TIMED = ["pick", "intermission", "wager", "answer", "write_in", "ballot", "closing"];

/**
 * What is happening, whose turn it is and how long is left, for someone looking on.
 * @param {TimedProps} props
 */
export function Headline({ view, clock }) {
  const { stage, race, room } = view;
  const now = useTimeAt(clock, [race?.arms, stage.opens, soundCue(view)?.at]);
  const won = resultIsOut(view, now) && contestants(view, stage.winners ?? []).length === 1;
  const player = contestantOf(view, stage.player ?? (won ? stage.winners?.[0] : undefined));
  const timed =
    !room.paused &&
    (TIMED.includes(stage.name) || stage.occasion === "anecdote" || (room.human && stage.name === "spotlight"));
  return html`
    <div class="headline">
      ${player && !room.paused && html`<${Avatar} player=${player} />`}
      <div class="headline-words" role="status"><${Fit}>${happening(view, now)}<//></div>
      ${timed && html`<${Countdown} stage=${stage} clock=${clock} />`}
    </div>
  `;
}

/** @param {View} view */
const soundCue = ({ clue, cues = {} }) => Object.values(cues).find(({ clip }) => clip && clip === clue?.sound);

/**
 * @param {View} view
 * @param {number} now
 */
function happening(view, now) {
  const { stage, race, room } = view;
  const name = nameOf(view, stage.player);
  const [side, member] = [sideName(view, stage.player), fullName(view, stage.player)];
  const does = sideDoes.bind(null, view, stage.player);
  const among = (/** @type {string[]} */ some = []) =>
    `${contestants(view, some).length} of ${contestants(view, stage.players ?? []).length}`;
  const reader = room.human ? "The host" : "Mike";
  const reading = now >= (soundCue(view)?.at ?? Infinity) ? "Listen…" : `${reader} is reading…`;
  if (room.paused) return "Paused";
  switch (stage.name) {
    case "lobby":
      return `Waiting ${gameOf(room).words.until}`;
    case "opening":
      return `Mike gives the rules: ${skipCount(stage)}`;
    case "spotlight":
      return stage.occasion === "anecdote" ? `${member} has the floor` : `Meet ${side}`;
    case "pick":
      return `${does("has", "have")} the board`;
    case "intermission":
      if (view.ruling && now < (stage.opens ?? Infinity)) return verdict(view, view.ruling);
      return view.ruling?.objection ? "Last chance to object before the Final" : "The Final is next";
    case "wager":
      if (stage.secret) return `Wagers placed: ${among(stage.placed)}`;
      if (stage.amount === undefined) return `${does("is", "are")} choosing a wager`;
      return `${does("wagers", "wager")} ${money(stage.amount)}`;
    case "race":
      if (now >= (race?.arms ?? Infinity)) return "Buzz!";
      return race?.retoss ? "A miss. Get ready…" : reading;
    case "answer":
      if (room.human) return `${member} is answering`;
      if (view.clue?.manner === "solo" && !stage.reminded && !stage.prompted && now < (stage.opens ?? Infinity))
        return reading;
      if (stage.again) return `Say that again, ${name}`;
      if (stage.reminded) return `Make it a question, ${name}`;
      return stage.prompted ? `Be more specific, ${name}` : `${member} ${ANSWERING[stage.mode ?? "voice"]}`;
    case "write_in":
      if (stage.unarmed || now < (stage.opens ?? Infinity)) return reading;
      return `Writing: ${among(stage.done)} done`;
    case "reveal":
      return stage.ruled && view.ruling ? verdict(view, view.ruling) : `What did ${side} write?`;
    case "ballot":
      return `The room is voting: ${stage.voted ?? 0} of ${stage.voters ?? 0}`;
    case "closing":
      return view.ruling && !resultIsOut(view, now) ? verdict(view, view.ruling) : "Last call for objections";
    case "over":
      return whoWins(view) || "The match is over";
    default:
      return "";
  }
}

/**
 * The rules in brief, to read while Mike gives them.
 * @param {{view: View}} props
 */
export function Briefing({ view: { room, settings } }) {
  const points = [
    ...gameOf(room).briefing(settings, room),
    ["Buzz on the last word", "Too early locks you out for a moment. Then say your answer, or type it."],
    ["Mike can be wrong", `Object, and the ${settings.objections_to_host ? "host" : "room"} decides.`],
  ];
  return html`
    <ol class="briefing" aria-label="The rules in brief">
      ${points.map(
        ([title, text]) =>
          html`<li>
            <h3>${title}</h3>
            <p>${text}</p>
          </li>`,
      )}
    </ol>
  `;
}

/** @param {Stage} stage */
export const skipCount = ({ ready = 0, needed = 1 }) => `${ready} of ${needed} needed to skip`;

const LINGER_MS = 1500;

/**
 * What Mike or Gene is saying, in a strip of fixed height. The read is left to the clue's own text.
 * @param {TimedProps} props
 */
export function Captions({ view, clock }) {
  const cues = Object.values(view.cues ?? {}).sort((a, b) => b.at - a.at);
  const now = useTimeAt(
    clock,
    cues.flatMap(({ at, ms }) => [at, at + ms + LINGER_MS]),
  );
  const cue = cues.find(({ at }) => at <= now);
  const text = cue?.text === view.clue?.text ? "(reads the clue)" : cue?.text;
  return html`
    <div class="captions" role="log" aria-label="Captions">
      <${Fit}>${cue && now < cue.at + cue.ms + LINGER_MS && html`<b>${cue.speaker}</b> ${text}`}<//>
    </div>
  `;
}
