/** The set-up form's levels: one, or a mix. */

import { LEVELS } from "../../../lib/levels.js";
import { html } from "../../../vendor/preact.js";

/** @import { Level } from "../../../lib/levels.js" */
/** @import { Pack, Selection } from "./clues.js" */

/** @param {{selection: Selection}} props */
export function Levels({ selection: { levels, setLevels } }) {
  /** @type {(level: Level, box: HTMLInputElement) => void} */
  function toggle(level, box) {
    const next = box.checked ? [...levels, level] : levels.filter((other) => other !== level);
    if (next.length) setLevels(next);
    else box.checked = true;
  }

  const boxes = LEVELS.map(
    ({ value, label, about }) => html`
      <label class="option">
        <input
          type="checkbox"
          checked=${levels.includes(value)}
          onChange=${(/** @type {{target: HTMLInputElement}} */ { target }) => toggle(value, target)}
        />
        <span><b>${label}</b> <small class="muted">${about}</small></span>
      </label>
    `,
  );
  return html`
    <fieldset class="option-set levels">
      <legend><span class="eyebrow">Level</span> <small class="muted">Tick more than one for a mix.</small></legend>
      ${boxes}
    </fieldset>
  `;
}

/**
 * A pack, counting only what it has at these levels.
 * @type {(pack: Pack, levels: Level[]) => Pack}
 */
export function atLevels(pack, levels) {
  const total = (/** @type {"categories" | "finals"} */ kind) =>
    levels.reduce((sum, level) => sum + (pack.levels[level]?.[kind] ?? 0), 0);
  return { ...pack, categories: total("categories"), finals: total("finals") };
}
