/** A chart with a line for each player, one of which is picked out and told in words. */

import { html, useMemo, useState } from "../../vendor/preact.js";
import { useResizing } from "../hooks.js";

/** @typedef {{id: string, name: string, figure?: string, colour?: number, paths: number[][][]}} Series A path is a run of [step, value]. */
/** @typedef {Series & {hue: number}} Line */
/** @typedef {(id: string | undefined) => void} Choose */
/**
 * @typedef {object} Axes
 * @property {string} description For a screen reader.
 * @property {string} across What a step is.
 * @property {number} steps
 * @property {number} [final] The step that is the Final, if there is one.
 * @property {number[]} including Values that are on the scale, whatever the lines do.
 * @property {(value: number) => string} write
 */

/** @param {{title: string, series: Series[], axes: Axes, tell: (id: string) => string}} props */
export function Chart({ title, series, axes, tell }) {
  const [chosen, choose] = useState(series[0].id);
  const [pointed, point] = useState(/** @type {string | undefined} */ (undefined));
  const lit = series.find(({ id }) => id === (pointed ?? chosen)) ?? series[0];
  // The golden angle keeps neighbouring places far apart in hue, however many there are.
  const lines = useMemo(() => series.map((line, index) => ({ ...line, hue: (44 + index * 137.5) % 360 })), [series]);

  const keys = lines.map(
    ({ id, name, figure, hue, colour }) => html`
      <label
        data-colour=${colour}
        style=${{ "--hue": hue }}
        onPointerEnter=${() => point(id)}
        onPointerLeave=${() => point(undefined)}
      >
        <input type="radio" name="line" checked=${id === chosen} onChange=${() => (choose(id), point(undefined))} />
        <bdi class="clipped">${name}</bdi>${figure && html`<span class="money">${figure}</span>`}
      </label>
    `,
  );

  return html`
    <section class="chart" aria-labelledby="chart">
      <h2 id="chart">${title}</h2>
      <${Plot} lines=${lines} axes=${axes} lit=${lit.id} onPoint=${point} onChoose=${choose} />
      <div class="keys" role="radiogroup" aria-label="Player to highlight">${keys}</div>
      <p class="told" role="status"><bdi>${lit.name}</bdi> ${tell(lit.id)}</p>
    </section>
  `;
}

const MARGIN = { left: 58, right: 14, top: 26, bottom: 40 };
const LETTER_WIDTH = 8;
const REACH = 40;
/** The Final can swing a match, so it is drawn at least this wide, as a share of the chart. */
const FINAL_SHARE = 0.12;
/** With more lines than this, those in the background lose their colour. */
const MOST_COLOURS = 8;

/**
 * The chart's drawing. It is laid out in real pixels, so its text is the same size on any screen.
 * @param {{lines: Line[], axes: Axes, lit: string, onPoint: Choose, onChoose: Choose}} props
 */
function Plot({ lines, axes: { description, across, steps, final, including, write }, lit, onPoint, onChoose }) {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const box = useResizing((_, size) => setSize(size));
  const [low, high] = useMemo(() => range(lines, including), [lines]);
  const left = Math.max(MARGIN.left, LETTER_WIDTH * write(high).length);
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const evenSteps = final ? final - 1 : steps;
  const span = final ? Math.max(final, evenSteps / (1 - FINAL_SHARE)) : steps;
  const x = (/** @type {number} */ step) => left + (step === final ? 1 : step / span) * (right - left);
  const y = (/** @type {number} */ value) => floor - ((value - low) / (high - low)) * (floor - MARGIN.top);
  const points = (/** @type {number[][]} */ path) => path.map(([step, value]) => [tenths(x(step)), tenths(y(value))]);
  // A large league has tens of thousands of points, too many to place again at each move of the pointer.
  const placed = useMemo(
    () => lines.map((line) => ({ ...line, paths: line.paths.map(points) })),
    [lines, width, height],
  );
  const unlit = useMemo(() => placed.map((line) => draw(line, false)), [placed]);

  /** @param {MouseEvent} event */
  function nearest({ clientX, clientY }) {
    const corner = box.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const away = placed.map(({ paths }) =>
      Math.min(...paths.map((path) => distance([clientX - corner.x, clientY - corner.y], path))),
    );
    return lines[away.indexOf(Math.min(REACH, ...away))]?.id;
  }

  /**
   * @param {Line} line In pixels.
   * @param {boolean} isLit
   */
  function draw({ id, name, paths, hue, colour }, isLit) {
    const [endX, endY] = paths.at(-1)?.at(-1) ?? [];
    return html`
      <g
        key=${id}
        class=${isLit ? "line lit" : "line"}
        data-player=${id}
        data-colour=${colour}
        style=${{ "--hue": hue }}
      >
        ${paths.map((path) => {
          const [cx, cy] = path[path.length - 1];
          return html`<polyline points=${path.join(" ")} /><circle cx=${cx} cy=${cy} r=${isLit ? 5 : 2.5} />`;
        })}
        ${
          isLit &&
          paths.length > 0 &&
          html`<text x=${endX} y=${endY - 11} text-anchor=${endX > width / 2 ? "end" : "start"}>${name}</text>`
        }
      </g>
    `;
  }

  const litAt = lines.findIndex(({ id }) => id === lit);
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
          <svg role="img" aria-label=${description}>
            ${
              final &&
              html`
                <rect
                  class="band"
                  x=${x(evenSteps)}
                  y=${MARGIN.top}
                  width=${right - x(evenSteps)}
                  height=${floor - MARGIN.top}
                />
                <text x=${right} y=${floor + 18} text-anchor="end">Final</text>
              `
            }
            ${ticks(low, high, height / 60).map(
              (value) => html`
                <line class=${value ? "" : "zero"} x1=${left} x2=${right} y1=${y(value)} y2=${y(value)} />
                <text x=${left - 6} y=${y(value) + 4} text-anchor="end">${write(value)}</text>
              `,
            )}
            ${ticks(0, evenSteps, width / 70).map(
              (step) => html`<text x=${x(step)} y=${floor + 18} text-anchor="middle">${step || "Start"}</text>`,
            )}
            <text x=${(left + right) / 2} y=${height - 6} text-anchor="middle">${across}</text>
            ${[...unlit.filter((_, n) => n !== litAt), draw(placed[litAt], true)]}
          </svg>
        `
      }
    </div>
  `;
}

const tenths = (/** @type {number} */ pixels) => Math.round(pixels * 10) / 10;

/**
 * The lowest and highest values on the scale.
 * @param {Line[]} lines
 * @param {number[]} including
 */
function range(lines, including) {
  let [low, high] = [Math.min(...including), Math.max(...including)];
  for (const path of lines.flatMap(({ paths }) => paths)) {
    for (const [, value] of path) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return [low, high];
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
