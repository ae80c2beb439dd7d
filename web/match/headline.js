import { gameOf } from "../games/registry.js";
import { money, nameOf, whoWins } from "../lib/format.js";
import { resultIsOut } from "../lib/stages.js";
import { Avatar } from "../ui/avatar.js";
import { Fit } from "../ui/fit.js";
import { useTimeAt } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { skipCount } from "./briefing.js";
import { verdict } from "./ruling.js";
import { Countdown } from "./timers.js";

/** @import { Clock } from "../device/net/clock.js" */
/** @import { View } from "../lib/view.js" */

const ANSWERING = { voice: "is answering", typing: "is typing", call: "is answering on the call" };
const TIMED = ["pick", "wager", "answer", "write_in", "ballot", "closing"];

/**
 * What is happening, whose turn it is and how long is left, for someone looking on.
 * @param {{view: View, clock: Clock}} props
 */
export function Headline({ view, clock }) {
  const { stage, race, room } = view;
  const now = useTimeAt(clock, [race?.arms, stage.opens]);
  const winner = resultIsOut(view, now) && stage.winners?.length === 1 ? stage.winners[0] : "";
  const player = view.players?.[stage.player ?? winner];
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

/**
 * @param {View} view
 * @param {number} now
 */
function happening(view, now) {
  const { stage, race, room } = view;
  const name = nameOf(view, stage.player);
  const reading = `${room.human ? "The host" : "Mike"} is reading…`;
  if (room.paused) return "Paused";
  switch (stage.name) {
    case "lobby":
      return `Waiting ${gameOf(room).words.until}`;
    case "opening":
      return `Mike gives the rules: ${skipCount(stage)}`;
    case "spotlight":
      return stage.occasion === "anecdote" ? `${name} has the floor` : `Meet ${name}`;
    case "pick":
      return `${name} has the board`;
    case "wager":
      if (stage.secret) return `Wagers placed: ${stage.placed?.length ?? 0} of ${stage.players?.length ?? 0}`;
      return stage.amount === undefined ? `${name} is choosing a wager` : `${name} wagers ${money(stage.amount)}`;
    case "race":
      if (now >= (race?.arms ?? Infinity)) return "Buzz!";
      return race?.retoss ? "A miss. Get ready…" : reading;
    case "answer":
      if (room.human) return `${name} is answering`;
      if (view.clue?.manner === "solo" && !stage.reminded && !stage.prompted && now < (stage.opens ?? Infinity))
        return reading;
      if (stage.reminded) return `Make it a question, ${name}`;
      return stage.prompted ? `Be more specific, ${name}` : `${name} ${ANSWERING[stage.mode ?? "voice"]}`;
    case "write_in":
      if (stage.unarmed || now < (stage.opens ?? Infinity)) return reading;
      return `Writing: ${stage.done?.length ?? 0} of ${stage.players?.length ?? 0} done`;
    case "reveal":
      return stage.ruled && view.ruling ? verdict(view, view.ruling) : `What did ${name} write?`;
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
