/** What a host has a say in, from the console or their buzzer: the categories, the robots and a rematch. */

import { count } from "../lib/format.js";
import { Select } from "../ui/forms.js";
import { useRequest } from "../ui/hooks.js";
import { html, useState } from "../vendor/preact.js";

/** @import { ComingCategory, Messages, Room, View } from "../lib/protocol.js" */
/** @typedef {Messages["play_again"]} PlayAgain */

/**
 * How many of the host's own clues will be played, and how many will not.
 * @param {{view: View}} props A console's.
 */
export function OwnClues({ view: { room, brought } }) {
  if (!brought) return null;
  const { title, clues, unplayed, final } = brought;
  const rounds = room.outline?.rounds ?? 0;
  const parts = [
    count(clues - Number(Boolean(final)), "clue") + (rounds > 1 ? ` in ${rounds} rounds` : ""),
    final ? " and a Final" : rounds ? ", with no Final" : "",
    room.brought === "only" ? ". Nothing is added." : ". The library adds the rest.",
  ];
  return html`
    <p class="own-clues" role="status">
      <b><bdi>${title || "Your board"}</bdi>:</b> ${parts.join("")}
      ${unplayed && html` <b class="bad">There is no room for ${count(unplayed, "other clue")}.</b>`}
    </p>
  `;
}

/**
 * The categories that are coming, by title alone, for a host to strike from.
 * @param {{view: View, onStrike: (title: string) => void}} props
 */
export function Lineup({ view: { room, lineup = [] }, onStrike }) {
  /** Rows have no keys, so that the focus stays where it was when another category takes the place. */
  const row = (/** @type {ComingCategory} */ { title, clues }) => html`
    <li>
      <span
        >${title}${clues && html` <small class="muted">${room.brought === "mixed" && "yours, "}${count(clues, "clue")}</small>`}</span
      >
      <button type="button" aria-label="Strike ${title}" onClick=${() => onStrike(title)}>Strike</button>
    </li>
  `;
  const headings = [...new Set(lineup.map(heading))];
  return html`
    <div class="lineup">
      <p class="muted">
        ${room.brought === "only" ? "Strike one, and it is not played." : "Strike one, and another takes its place."}
      </p>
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
function heading({ round, later, own, unplayed }) {
  if (unplayed) return "Not played: no room in this match";
  if (later) return own ? "Coming later" : "In reserve";
  return round ? `Round ${round}` : "On the board";
}

/** @type {Record<string, [label: string, choice: PlayAgain][]>} By whose clues were played. */
const REMATCHES = {
  library: [["Play again", {}]],
  only: [
    ["Same board", { board: "same" }],
    ["The library", { board: "library" }],
  ],
  mixed: [
    ["Next categories", {}],
    ["Same board", { board: "same" }],
    ["The library", { board: "library" }],
  ],
};

/**
 * The ways to a rematch. Another board is chosen on the front page, which then leads back to `from`.
 * @param {{room: Room, from: "play" | "console", onChoose: (choice: PlayAgain) => void}} props
 */
export function Rematch({ room: { code, brought }, from, onChoose }) {
  const { busy, run } = useRequest();
  const buttons = REMATCHES[brought ?? "library"].map(([label, choice], n) => {
    const choose = () => busy || run(async () => onChoose(choice));
    const look = from === "console" && !n ? "primary" : "";
    return html`<button type="button" class=${look} aria-busy=${busy} onClick=${choose}>${label}</button>`;
  });
  return html`
    <div class="rematch" role="group" aria-label="Play again">
      ${brought && html`<p class="eyebrow">Play again</p>`} ${buttons}
      <a class="button" href="/?again=${code}&from=${from}">${brought ? "Another board" : "Bring a board"}</a>
    </div>
  `;
}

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
