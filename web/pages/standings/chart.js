/** Scores over the match: every player's line, with one picked out and told in words. */

import { gameOf } from "../../games/registry.js";
import { money } from "../../lib/format.js";
import { useResizing } from "../../ui/hooks.js";
import { html, useState } from "../../vendor/preact.js";

/** @import { Row, Standings, Stay } from "../../lib/protocol.js" */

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

/** @typedef {{row: Row, stays: Stay[], hue: number}} Line */
/** @typedef {(player: string | undefined) => void} Choose */

const MARGIN = { left: 58, right: 14, top: 26, bottom: 40 };
const LETTER_WIDTH = 8;
const REACH = 40;
/** The Final can swing a match, so it is drawn at least this wide, as a share of the chart. */
const FINAL_SHARE = 0.12;
/** With more lines than this, those in the background lose their colour. */
const MOST_COLOURS = 8;

/**
 * The chart's drawing. It is laid out in real pixels, so its text is the same size on any screen.
 * @param {{lines: Line[], clues: number, final?: number, lit: string, onPoint: Choose, onChoose: Choose}} props
 */
function Plot({ lines, clues, final, lit, onPoint, onChoose }) {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const box = useResizing((_, size) => setSize(size));
  const scores = lines.flatMap(({ stays }) => stays.flatMap((stay) => stay.scores));
  const [low, high] = [Math.min(0, ...scores), Math.max(100, ...scores)];
  const left = Math.max(MARGIN.left, LETTER_WIDTH * money(high).length);
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const boardClues = final ? final - 1 : clues;
  const span = final ? Math.max(final, boardClues / (1 - FINAL_SHARE)) : clues;
  const x = (/** @type {number} */ clue) => left + (clue === final ? 1 : clue / span) * (right - left);
  const y = (/** @type {number} */ score) => floor - ((score - low) / (high - low)) * (floor - MARGIN.top);
  const points = (/** @type {Stay} */ { from, scores }) => scores.map((score, n) => [x(from + n), y(score)]);

  /** @param {MouseEvent} event */
  function nearest({ clientX, clientY }) {
    const corner = box.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const away = lines.map(({ stays }) =>
      Math.min(...stays.map((stay) => distance([clientX - corner.x, clientY - corner.y], points(stay)))),
    );
    return lines[away.indexOf(Math.min(REACH, ...away))]?.row.player;
  }

  /** @param {Line} line */
  function draw({ row, stays, hue }) {
    const [endX, endY] = stays.flatMap(points).at(-1) ?? [];
    const isLit = row.player === lit;
    return html`
      <g key=${row.player} class=${isLit ? "line lit" : "line"} data-player=${row.player} style=${{ "--hue": hue }}>
        ${stays.map(points).map((path) => {
          const [cx, cy] = path[path.length - 1];
          return html`<polyline points=${path.join(" ")} /><circle cx=${cx} cy=${cy} r=${isLit ? 5 : 2.5} />`;
        })}
        ${
          isLit &&
          stays.length > 0 &&
          html`<text x=${endX} y=${endY - 11} text-anchor=${endX > width / 2 ? "end" : "start"}>${row.name}</text>`
        }
      </g>
    `;
  }

  const litLast = [...lines].sort((a, b) => Number(a.row.player === lit) - Number(b.row.player === lit));
  return html`
    <div
      ref=${box}
      class=${lines.length > MOST_COLOURS ? "plot crowded" : "plot"}
      onPointerMove=${(/** @type {PointerEvent} */ event) => onPoint(nearest(event))}
      onPointerLeave=${() => onPoint(undefined)}
      onClick=${(/** @type {MouseEvent} */ event) => onChoose(nearest(event) ?? lit)}
    >
      ${
        width > 0 &&
        html`
          <svg role="img" aria-label="Each player's score after each clue. The log below has the same figures.">
            ${
              final &&
              html`
                <rect
                  class="band"
                  x=${x(boardClues)}
                  y=${MARGIN.top}
                  width=${right - x(boardClues)}
                  height=${floor - MARGIN.top}
                />
                <text x=${right} y=${floor + 18} text-anchor="end">Final</text>
              `
            }
            ${ticks(low, high, height / 60).map(
              (score) => html`
                <line class=${score ? "" : "zero"} x1=${left} x2=${right} y1=${y(score)} y2=${y(score)} />
                <text x=${left - 6} y=${y(score) + 4} text-anchor="end">${money(score)}</text>
              `,
            )}
            ${ticks(0, boardClues, width / 70).map(
              (clue) => html`<text x=${x(clue)} y=${floor + 18} text-anchor="middle">${clue || "Start"}</text>`,
            )}
            <text x=${(left + right) / 2} y=${height - 6} text-anchor="middle">Clues played</text>
            ${litLast.map(draw)}
          </svg>
        `
      }
    </div>
  `;
}

/**
 * Round whole numbers across a range: about `most` of them, or fewer.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function ticks(low, high, most) {
  const least = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * The distance from a point to the nearest part of a path.
 * @param {number[]} point
 * @param {number[][]} path
 */
function distance([x, y], path) {
  const toSegments = path.map(([ax, ay], n) => {
    const [bx, by] = path[n + 1] ?? path[n];
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(ax + along * dx - x, ay + along * dy - y);
  });
  return Math.min(...toSegments);
}
