/** The standings page's awards, best moments and table of the bench. */

import { Who } from "../../ui/avatar.js";
import { html } from "../../vendor/preact.js";

/** @import { Row, Standings } from "../../lib/protocol.js" */

/** @type {(rows: Row[], id: string) => unknown} */
const who = (rows, id) => html`<${Who} player=${rows.find(({ player }) => player === id)} />`;

/** @param {{standings: Standings}} props */
export const Awards = ({ standings: { awards, rows, teams = [] } }) =>
  awards &&
  html`
    <section aria-labelledby="awards">
      <h2 id="awards">Awards</h2>
      <ul class="cards awarded">
        ${awards.map(
          ({ title, players, teams: honoured, sentence }) => html`
            <li>
              <h3>${title}</h3>
              ${honoured?.map((id) => html`<${Who} player=${teams.find(({ team }) => team === id)} />`) ?? players.map((id) => who(rows, id))}
              <p class="muted">${sentence}</p>
            </li>
          `,
        )}
      </ul>
    </section>
  `;

/** @param {{standings: Standings}} props */
export const BestMoments = ({ standings: { rows, clues } }) =>
  clues > 0 &&
  rows.some((row) => row.best_moment) &&
  html`
    <details class="moments">
      <summary>Everybody's best moment</summary>
      <ul class="cards">
        ${rows.map(
          (row) => html`
            <li>
              <${Who} player=${row} />
              <p class="muted">${row.best_moment}</p>
            </li>
          `,
        )}
      </ul>
    </details>
  `;

/** @param {{standings: Standings}} props */
export const Bench = ({ standings: { bench, rows } }) =>
  bench &&
  html`
    <section aria-labelledby="bench">
      <h2 id="bench">The bench</h2>
      <p class="muted">Answers typed while queued or out. A right one scores the clue's face value, in points.</p>
      <div class="standings benched">
        <table aria-labelledby="bench">
          <thead>
            <tr>
              <th scope="col">Place</th>
              <th scope="col" class="by-name">Player</th>
              <th scope="col">Points</th>
              <th scope="col">Right</th>
            </tr>
          </thead>
          <tbody>
            ${bench.map(
              ({ player, place, score, right, answered }) => html`
                <tr>
                  <td>${place}</td>
                  <th scope="row" class="by-name">${who(rows, player)}</th>
                  <td>${score.toLocaleString("en-US")}</td>
                  <td>${right} of ${answered}</td>
                </tr>
              `,
            )}
          </tbody>
        </table>
      </div>
    </section>
  `;
