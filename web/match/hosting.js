/** What a host has a say in, from the console or their buzzer: the categories and the robots. */

import { Select } from "../ui/forms.js";
import { html, useState } from "../vendor/preact.js";

/** @import { ComingCategory } from "../lib/protocol.js" */

/**
 * The categories that are coming, by title alone, for a host to strike from.
 * @param {{lineup: ComingCategory[], onStrike: (title: string) => void}} props
 */
export function Lineup({ lineup, onStrike }) {
  /** Rows have no keys, so that the focus stays where it was when another category takes the place. */
  const row = (/** @type {ComingCategory} */ { title }) => html`
    <li>
      <span>${title}</span>
      <button type="button" aria-label="Strike ${title}" onClick=${() => onStrike(title)}>Strike</button>
    </li>
  `;
  const headings = [...new Set(lineup.map(heading))];
  return html`
    <div class="lineup">
      <p class="muted">Strike one, and another takes its place.</p>
      ${headings.map(
        (name) => html`
          <h3 class="eyebrow">${name}</h3>
          <ul aria-label=${name}>
            ${lineup.filter((category) => heading(category) === name).map(row)}
          </ul>
        `,
      )}
    </div>
  `;
}

/** @param {ComingCategory} category */
const heading = ({ round, later }) => (later ? "In reserve" : round ? `Round ${round}` : "On the board");

const SKILLS = Object.entries({ rookie: "Rookie", regular: "Regular", champion: "Champion" });

/**
 * A list of skills, and the button that seats a robot with the chosen one.
 * @param {{onAdd: (skill: string) => void, children: unknown}} props And the button's own.
 */
export function AddRobot({ onAdd, children, ...rest }) {
  const [skill, setSkill] = useState("regular");
  return html`
    <${Select} aria-label="Robot's skill" options=${SKILLS} value=${skill} onChoose=${setSkill} />
    <button type="button" data-repeats onClick=${() => onAdd(skill)} ...${rest}>${children}</button>
  `;
}
