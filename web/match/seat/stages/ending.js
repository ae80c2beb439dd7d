/** The end of a match: the last call for objections, and then how this player did. */

import { get, roomPath } from "../../../device/net/api.js";
import { consoleKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { contestants, honouredBy, teamOf } from "../../../lib/contestants.js";
import { list, ordinal, whoWins } from "../../../lib/format.js";
import { resultIsOut } from "../../../lib/stages.js";
import { Rematch } from "../../../match/hosting.js";
import { RulingCard } from "../../../match/ruling.js";
import { Accuracy, figuresOf } from "../../../match/standings.js";
import { Countdown } from "../../../match/timers.js";
import { TeamTag } from "../../../match/room/teams.js";
import { LeagueLink } from "../../../match/room/tonight.js";
import { Avatar } from "../../../ui/avatar.js";
import { useLoaded, useTimeAt } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";
import { moveAsHost } from "../hosting.js";
import { RemovePhoto } from "../photo.js";
import { BenchTable } from "../bench/bench.js";
import { Verdict } from "./verdict.js";

/** @import { Award, Room, Row, Standings, View } from "../../../lib/protocol.js" */
/** @import { PlayAgain } from "../../../match/hosting.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export const Closing = ({ seat, view }) => html`
  <div class="scene with-verdict"><${LastCall} seat=${seat} view=${view} /><${Verdict} view=${view} /></div>
`;

/**
 * The result, while an objection can still change it.
 * @param {SeatProps} props
 */
export function LastCall({ seat, view }) {
  const { stage, ruling } = view;
  if (!resultIsOut(view, useTimeAt(seat.connection.clock, [stage.opens]))) {
    return html`<div class="interval finish"><h2 role="status">The result is coming…</h2></div>`;
  }
  return html`
    <div class="interval finish">
      <h2 role="status">${result(view)}</h2>
      <p class="last-call">
        <${Countdown} stage=${stage} clock=${seat.connection.clock} />Unless${" "}
        ${ruling?.manner === "write_in" ? "a" : "the last"} ruling is overturned
      </p>
      <${TooLate} view=${view} />
    </div>
  `;
}

/** @param {{view: View}} props */
const TooLate = ({ view: { players, me } }) =>
  players?.[me?.player ?? ""]?.late &&
  html`<p>You joined too late to play this match, so you are not in its standings.</p>`;

/**
 * The buttons are outside the part that loads and scrolls, so nothing moves them.
 * @param {SeatProps} props
 */
export function Ending({ seat, view }) {
  const { room, stage, players = {}, me } = view;
  const { value: standings, error } = useLoaded(() => get(standingsPath(room)));
  const own = /** @type {Standings | undefined} */ (standings)?.rows.find(({ player }) => player === me?.player);
  const people = Object.values(players).filter(({ robot, late }) => !robot && !late);
  // Each waits for its announcement, as on the television.
  const now = useTimeAt(seat.connection.clock, stage.awards?.map(({ at }) => at) ?? []);
  const awards = stage.awards?.filter(({ pending, at = 0 }) => !pending && at <= now) ?? [];
  const isMine = (/** @type {Award} */ award) => award.players.includes(me?.player ?? "");
  const hosting = consoleKeys.get(seat.code);
  const playAgain = (/** @type {PlayAgain} */ choice) => moveAsHost(seat, "play_again", choice);
  return html`
    <div class="scene ending">
      <div class="own-match" tabindex="0" role="group" aria-label="Your match">
        <header class="interval finish">
          ${stage.early && html`<p class="eyebrow">Ended early</p>`}
          ${own && html`<${Place} own=${own} standings=${standings} />`}
          <div class="faces">
            ${contestants(view, stage.winners ?? []).map(([, winner]) => html`<${Avatar} player=${winner} />`)}
            <h2 role="status">${result(view)}</h2>
          </div>
          <${TooLate} view=${view} />
          ${error && html`<p>${error.message}</p>`}
        </header>
        ${
          own?.best_moment &&
          html`<section class="honour panel">
            <h3 class="eyebrow">Your best moment</h3>
            <p><b>${own.best_moment}</b></p>
          </section>`
        }
        ${awards.filter(isMine).map((award) => html`<${Honour} view=${view} award=${award} mine told=${own?.best_moment} />`)}
        ${own && html`<${Figures} own=${own} standings=${standings} />`}
        ${awards.filter((award) => !isMine(award)).map((award) => html`<${Honour} view=${view} award=${award} />`)}
        <${BenchTable} view=${view} />
        ${own && gameOf(room).alone && people.length === 1 && html`<${OwnAccuracy} room=${room} standings=${standings} />`}
        ${
          view.ruling &&
          html`<details>
            <summary>The last ruling</summary>
            <${RulingCard} view=${view} />
          </details>`
        }
      </div>
      <footer>
        ${hosting ? html`<${Rematch} room=${room} from="play" onChoose=${playAgain} />` : html`<p class="muted small">If the room plays again, you keep your seat.</p>`}
        <a class="button ${hosting ? "" : "primary"}" href=${stage.standings}>See the standings</a>
        <${LeagueLink} room=${room} class="button">League table<//>
        ${!hosting && !room.league && html`<a class="button" href="/">New match</a>`}
        <${RemovePhoto} seat=${seat} view=${view} />
      </footer>
    </div>
  `;
}

/** @param {Room} room */
const standingsPath = ({ code, match }) => `${roomPath(code)}/standings/${match}`;

/** @param {{own: Row, standings: Standings}} props */
function Place({ own, standings: { teams, rows } }) {
  const team = teams?.find(({ team }) => team === own.team);
  const field = (team && teams) || rows;
  const joint = field.filter(({ place }) => place === own.place).length > 1;
  return html`<p class="own-place">
    ${team ? html`<${TeamTag} team=${team} />` : "You"}${joint ? " came joint " : " came "}<b>${ordinal(own.place)}</b>${` of ${field.length}`}
  </p>`;
}

/** @param {{own: Row, standings: Standings}} props */
function Figures({ own, standings }) {
  return html`
    <dl class="own-figures" aria-label="Your figures">
      ${figuresOf(standings, own).map(
        ([label, figure]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${figure}</dd>
          </div>`,
      )}
    </dl>
  `;
}

/** @param {{view: View, award: Award, mine?: boolean, told?: string}} props `told` is a sentence already on the page. */
const Honour = ({ view, award, mine = false, told }) => html`
  <section class="honour panel" data-mine=${String(mine)}>
    <h3 class="eyebrow">${mine && "Your award: "}${award.title}</h3>
    <p>
      <b>${list(honouredBy(view, award).map(({ name }) => name))}</b
      >${award.sentence !== told && ` · ${award.sentence}`}
    </p>
  </section>
`;

/** @param {{room: Room, standings: Standings}} props */
function OwnAccuracy({ room, standings }) {
  const { value: history, error } = useLoaded(() => get(`${standingsPath(room)}/history`));
  if (error) return html`<p>${error.message}</p>`;
  return history && html`<${Accuracy} standings=${standings} accuracy=${history.accuracy} />`;
}

/** @param {View} view */
function result(view) {
  const { winners = [] } = view.stage;
  if (!view.me || !winners.includes(view.me.player)) return whoWins(view) || "The match is over";
  const shared = contestants(view, winners).length > 1;
  if (teamOf(view, view.me.player)) return shared ? "Your team shares the win!" : "Your team wins!";
  return shared ? "You share the win!" : "You win!";
}
