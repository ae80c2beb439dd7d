import { html } from "../vendor/preact.js";
import { money, nameOf } from "./format.js";

/** @import { Objection, Ruling, View } from "../device/view.js" */

const JUDGES = { mike: "Mike", console: "the console", room: "the room" };

/**
 * @param {View} view
 * @param {Ruling} ruling
 */
export function verdict(view, { outcome, player }) {
  if (outcome === "stumper") return "Nobody got it";
  if (outcome === "thrown_out") return "Clue thrown out";
  return `${nameOf(view, player)} is ${outcome === "correct" ? "right" : "wrong"}`;
}

/** @param {Ruling} ruling */
export function source({ title, value, by, reversed, answers }) {
  const clue = `${title}, ${money(value)}`;
  // Nobody rules on a clue that nobody buzzed for.
  if (by === "mike" && !answers?.length) return clue;
  return `${clue} · ${reversed ? "reversed" : "ruled"} by ${JUDGES[by] ?? by}`;
}

/**
 * What stands for an answer that has no words. A person who ruled will have heard it for themselves.
 * @param {Ruling} ruling
 */
export const unheard = ({ by, reversed }) => (by === "console" && !reversed ? "answered aloud" : "no words heard");

/** @param {Objection} objection */
export const votes = ({ votes, needed, ring_votes = 0, ring_needed }) =>
  `${votes} of ${needed} needed${ring_needed ? `, or ${ring_votes} of ${ring_needed} in the ring` : ""}`;

/**
 * The latest ruling, with as much as this screen is told. Children go at its foot.
 * @param {{view: View, children?: unknown}} props
 */
export function RulingCard({ view, children }) {
  const { ruling } = view;
  if (!ruling) return null;
  const answers = (ruling.answers ?? []).map(
    ({ player, correct, heard, reason }) => html`
      <li>
        <span class=${correct ? "good" : "bad"} role="img" aria-label=${correct ? "Right" : "Wrong"}>${correct ? "✓" : "✗"}</span>
        ${" "}<bdi>${nameOf(view, player)}</bdi>: ${heard ? html`<q>${heard}</q>` : unheard(ruling)}
        ${reason && html`${" "}<span class="muted">(${reason})</span>`}
      </li>
    `,
  );
  return html`
    <section class="ruling" data-outcome=${ruling.outcome} aria-label="Ruling">
      <h3>${verdict(view, ruling)}</h3>
      <ul>${answers}</ul>
      ${ruling.response && html`<p class="response">Response: <b>${ruling.response}</b></p>`}
      <p class="muted">${source(ruling)}</p>
      ${children}
    </section>
  `;
}
