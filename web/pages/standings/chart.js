/** Scores over the match: every player's line, with one picked out and told in words. */

import { gameOf } from "../../games/registry.js";
import { html, useState } from "../../vendor/preact.js";
import { Plot } from "./plot.js";

/** @import { Standings, Stay } from "../../games/standings.js" */

/** @param {{standings: Standings, chart: Record<string, Stay[]>, final?: number}} props The Final's number among the clues, if one counted. */
export function Chart({ standings: { game, rows, clues }, chart, final }) {
  const [chosen, choose] = useState(rows[0].player);
  const [pointed, point] = useState(/** @type {string | undefined} */ (undefined));
  const lit = rows.find(({ player }) => player === (pointed ?? chosen)) ?? rows[0];
  // The golden angle keeps neighbouring places far apart in hue, however many there are.
  const lines = rows.map((row, index) => ({ row, stays: chart[row.player], hue: (44 + index * 137.5) % 360 }));

  const story = gameOf({ game }).story(lit, rows, chart[lit.player]);

  const keys = lines.map(
    ({ row: { player, name }, hue }) => html`
      <label style=${{ "--hue": hue }} onPointerEnter=${() => point(player)} onPointerLeave=${() => point(undefined)}>
        <input
          type="radio"
          name="line"
          checked=${player === chosen}
          onChange=${() => (choose(player), point(undefined))}
        />
        <bdi class="clipped">${name}</bdi>
      </label>
    `,
  );

  return html`
    <section class="chart" aria-labelledby="chart">
      <h2 id="chart">Scores over the match</h2>
      <${Plot} lines=${lines} clues=${clues} final=${final} lit=${lit.player} onPoint=${point} onChoose=${choose} />
      <div class="keys" role="radiogroup" aria-label="Player to highlight">${keys}</div>
      <p class="told" role="status"><bdi>${lit.name}</bdi> ${story}</p>
    </section>
  `;
}
