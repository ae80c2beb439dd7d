/** The contest, beside the board: each player's money as a bar, danger and streaks, and the bench's leaders. */

import { gameOf } from "../../../games/registry.js";
import { count, nameOf } from "../../../lib/format.js";
import { inPlay } from "../../../lib/stages.js";
import { rosterOf, Scores } from "../../../match/scores.js";
import { Avatar, JuniorTag } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { html } from "../../../vendor/preact.js";
import { Chips, useMotion } from "./motion.js";

/** @import { Contestant } from "../../../lib/contestants.js" */
/** @import { View } from "../../../lib/protocol.js" */
/** @import { RowParts } from "../../../match/scores.js" */

const MOST_IN_TALL_ROWS = 4;
const MOST_IN_ONE_COLUMN = 10;
const MOST_IN_TWO_LINES = 14;
const BENCH_LEADERS = 3;

const FLAME = "M8 0c1 4 6 5.5 6 10A6 6 0 0 1 2 10c0-2 1-3.5 2.2-4.5C4.5 7 5 8 6 8 6 5 6 2 8 0z";
const WARNING = "M8 .5 16 15H0zM7 5.5v5h2v-5zm0 6v2h2v-2z";

/** @param {View} view */
export function crowdOf(view) {
  const { length } = rosterOf(view);
  if (length <= MOST_IN_ONE_COLUMN) return length <= MOST_IN_TALL_ROWS ? "few" : "many";
  return length <= MOST_IN_TWO_LINES ? "packed" : "crammed";
}

/** @param {{view: View}} props */
export function Roster({ view }) {
  const { scoresHeading, UnderScores } = gameOf(view.room);
  const columns = rosterOf(view).length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(rosterOf(view).length / columns) || 1;
  const { box, chips } = useMotion(view);
  return html`
    <section class="roster">
      <h2 class="eyebrow">${scoresHeading(view)}</h2>
      <div class="rows" ref=${box} style=${{ "--columns": columns, "--rows": rows }}>
        <${Scores} view=${view} Row=${Row} />
        <${Chips} chips=${chips} />
      </div>
      <div class="under-scores"><${UnderScores} view=${view} /><${BenchLeaders} view=${view} /></div>
    </section>
  `;
}

/** @param {RowParts} parts */
function Row({ view, player, tags, moved, score, marks }) {
  const { name, robot, danger, streak } = player;
  const most = Math.max(1, inPlay(view)[0]?.[1].score ?? 0);
  return html`
    <span class="purse" style=${{ "--share": Math.max(0, player.score ?? 0) / most }}></span>
    <${Avatar} player=${player} />
    <div class="name">
      <${Fit}><bdi>${name}</bdi><//>
    </div>
    ${score}${moved}
    <div class="notes">
      ${danger && html`<span class="badge danger">${shape(WARNING)}<span class="word">Danger</span></span>`}
      ${streak && html`<span key=${streak} class="badge streak">${shape(FLAME)}${streak}<span class="word"> in a row</span></span>`}
      ${tags}${view.teams && html`<${Member} view=${view} team=${player} />`}${marks}<${JuniorTag}
        player=${player}
      />${robot && html`<span class="tag muted robot">robot</span>`}
    </div>
  `;
}

/**
 * The member who is acting for a team, or whose turn is next, or else how many it has.
 * @param {{view: View, team: Contestant}} props
 */
function Member({ view, team: { name, members, turn } }) {
  const { stage } = view;
  // Any member may pick, so the room would rather know who buzzes next.
  const forAll = stage.name === "reveal" || stage.occasion === "introduction" || (stage.name === "pick" && turn);
  const acting = !forAll && members.find((id) => id === stage.player);
  const member = nameOf(view, acting || turn || members[0]);
  if (members.length === 1) return member !== name && html`<bdi class="member clipped">${member}</bdi>`;
  if (acting) return html`<bdi class="member acting clipped">${member}</bdi>`;
  if (turn && !view.tally?.final) return html`<span class="member clipped">Up: <bdi>${member}</bdi></span>`;
  return html`<span class="member">${count(members.length, "player")}</span>`;
}

/** @param {string} path */
const shape = (path) => html`<svg viewBox="0 0 16 16" aria-hidden="true"><path fill-rule="evenodd" d=${path} /></svg>`;

/** @param {{view: View}} props */
function BenchLeaders({ view }) {
  const leaders = (view.bench ?? []).filter(({ score }) => score > 0).slice(0, BENCH_LEADERS);
  if (!leaders.length) return null;
  return html`
    <section class="bench-leaders" aria-label="The bench">
      <h3 class="eyebrow">Best of the bench</h3>
      ${leaders.map(
        ({ player, place, score }) => html`
          <div key=${player} class="leader">
            <span class="muted">${place}</span>
            <div class="name">
              <${Fit}><bdi>${nameOf(view, player)}</bdi><//>
            </div>
            <b>${score.toLocaleString("en-US")}</b>
          </div>
        `,
      )}
    </section>
  `;
}
