/** The console's main panel: the lobby, a spotlight, the board, a wager, the clue or the ending, above the moves. */

import { gameOf } from "../../../games/registry.js";
import { whoWins } from "../../../lib/format.js";
import { beforeTheBell, resultIsOut } from "../../../lib/stages.js";
import { Board } from "../../../match/board.js";
import { Headline } from "../../../match/headline.js";
import { Rematch } from "../../../match/hosting.js";
import { inTheSpotlight } from "../../../match/room/teams.js";
import { LeagueLink } from "../../../match/room/tonight.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { ReportLink } from "../../../ui/report/link.js";
import { html } from "../../../vendor/preact.js";
import { Revisions } from "../last-ruling.js";
import { LiveClue, OpenWager, SecretWagers } from "./clue.js";
import { Lobby } from "./lobby.js";
import { Moves } from "./moves.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { PlayAgain } from "../../../match/hosting.js" */
/** @import { TimedProps } from "../../../match/timers.js" */
/** @import { Outbox } from "../../../device/outbox/outbox.js" */
/** @import { Send } from "../../../device/net/connection.js" */
/** @import { ConsoleProps } from "../main.js" */
/** @typedef {TimedProps & {send: Send, outbox: Outbox, seated: boolean, consoleKey: string}} Props */

/** @param {Props} props */
export const Live = (props) => html`
  <section class="panel live" aria-label="Live clue">
    <${Headline} view=${props.view} clock=${props.clock} />
    <div class="scene">${content(props)}</div>
    <${Moves} ...${props} />
  </section>
`;

/** @param {Props} props */
function content(props) {
  const { view, send } = props;
  const { stage, clue, room } = view;
  if (beforeTheBell(view)) return html`<${Lobby} view=${view} consoleKey=${props.consoleKey} />`;
  if (stage.name === "over") return html`<${Ending} view=${view} send=${send} />`;
  if (stage.name === "spotlight") return html`<${Spotlight} view=${view} />`;
  if (stage.secret) return html`<${SecretWagers} view=${view} />`;
  if (stage.limits)
    return html`<${OpenWager} key=${clue?.id} view=${view} limits=${stage.limits} outbox=${props.outbox} />`;
  if (clue) return html`<${LiveClue} ...${props} clue=${clue} />`;
  if (!gameOf(room).hasBoard(view)) return html`<${stage.name === "closing" ? Result : Intermission} ...${props} />`;
  const choosing = room.human && stage.name === "pick" && !room.paused;
  const choose = (/** @type {number} */ column, /** @type {number} */ row) =>
    send("choose", { turn: stage.id, column, row });
  return html`<${Board} view=${view} onPick=${choosing ? choose : undefined} />`;
}

/** @param {{view: View}} props */
function Spotlight({ view }) {
  const { stage, room } = view;
  const { player, about } = inTheSpotlight(view);
  const anecdote = stage.occasion === "anecdote";
  const prompt = anecdote ? "Ask for a story from" : "Introduce";
  return html`
    <div class="interlude">
      <p class="eyebrow">${room.human ? prompt : stage.occasion}</p>
      <h3><bdi>${player?.name}</bdi></h3>
      <p class="background">${about}</p>
    </div>
  `;
}

const Intermission = () => html`
  <div class="interlude">
    <p class="eyebrow">Coming up</p>
    <h3>The Final</h3>
    <p class="muted">The last ruling can be changed until it opens. Pause if you need longer.</p>
  </div>
`;

/** @param {Props} props */
function Result({ view, clock, send }) {
  const out = resultIsOut(view, useTimeAt(clock, [view.stage.opens]));
  return html`
    <div class="interlude wide">
      <p><b>${out ? `As it stands, ${whoWins(view)}.` : "The result is coming…"}</b></p>
      <${Revisions} view=${view} send=${send} />
    </div>
  `;
}

/** @param {ConsoleProps} props */
const Ending = ({ view, send }) => html`
  <div class="interlude">
    <a class="button" href=${view.stage.standings} target="_blank">See how it ended</a>
    <${ReportLink} standings=${view.stage.standings} target="_blank" />
    <${LeagueLink} room=${view.room} class="button">League table<//>
    <${Rematch}
      room=${view.room}
      from="console"
      onChoose=${(/** @type {PlayAgain} */ choice) => send("play_again", choice)}
    />
    <p class="muted">
      ${view.teams ? "The same teams and settings. You can change the teams in the lobby." : "The same players and settings, with a new draw."}
    </p>
  </div>
`;
