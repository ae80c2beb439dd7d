import { html } from "../vendor/preact.js";
import { Avatar } from "./avatar.js";
import { skipCount } from "./briefing.js";
import { Countdown } from "./countdown.js";
import { Fit } from "./fit.js";
import { nameOf } from "./format.js";
import { useMoments } from "./hooks.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { View } from "../device/view.js" */

const ANSWERING = { voice: "is answering", typing: "is typing", call: "is answering on the call" };

/**
 * What is happening, whose turn it is and how long is left, for someone looking on.
 * @param {{view: View, clock: Clock}} props
 */
export function Headline({ view, clock }) {
  const { stage, race, room } = view;
  const now = useMoments(clock, [race?.arms]);
  const player = view.players?.[stage.player ?? stage.winner ?? ""];
  const timed = !room.paused && ["pick", "answer", "ballot", "closing"].includes(stage.name);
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
  const name = nameOf(view, stage.player ?? stage.winner);
  if (room.paused) return "Paused";
  switch (stage.name) {
    case "lobby":
      return "Waiting for the bell";
    case "opening":
      return `Mike gives the rules: ${skipCount(stage)}`;
    case "pick":
      return `${name} has the board`;
    case "race":
      if (now >= (race?.arms ?? Infinity)) return "Buzz!";
      return race?.retoss ? "A miss. Get ready…" : `${room.human ? "The host" : "Mike"} is reading…`;
    case "answer":
      if (room.human) return `${name} is answering`;
      return stage.prompted ? `Be more specific, ${name}` : `${name} ${ANSWERING[stage.mode ?? "voice"]}`;
    case "ballot":
      return `The room is voting: ${stage.voted ?? 0} of ${stage.voters ?? 0}`;
    case "closing":
      return "Last call for objections";
    case "over":
      return stage.winner ? `${name} wins` : "The match is over";
    default:
      return "";
  }
}
