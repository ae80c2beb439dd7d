/** The chart of scores over the match. */

import { gameOf } from "../../games/registry.js";
import { money } from "../../lib/format.js";
import { sidesOf } from "../../lib/sides.js";
import { Chart } from "../../ui/report/chart.js";
import { html } from "../../vendor/preact.js";

/** @import { Standings, Stay } from "../../lib/protocol.js" */

const AXES = {
  description: "Each player's score after each clue. The log below has the same figures.",
  across: "Clues played",
  including: [0, 100],
  write: money,
};

/** @param {{standings: Standings, chart: Record<string, Stay[]>, final?: number}} props The Final's number among the clues, if one counted. */
export function ScoreChart({ standings, chart, final }) {
  const { game, clues } = standings;
  const rows = sidesOf(standings);
  const series = rows.map(({ player, name, colour }) => ({
    id: player,
    name,
    colour,
    paths: chart[player].map(({ from, scores }) => scores.map((score, n) => [from + n, score])),
  }));
  const tell = (/** @type {string} */ id) =>
    gameOf({ game }).story(rows.find(({ player }) => player === id) ?? rows[0], rows, chart[id]);
  return html`<${Chart}
    title="Scores over the match"
    series=${series}
    axes=${{ ...AXES, steps: clues, final }}
    tell=${tell}
  />`;
}
