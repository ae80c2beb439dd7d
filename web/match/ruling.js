import { gameOf } from "../games/registry.js";
import { answeredBy } from "../lib/contestants.js";
import { money, rightOrWrong, worth } from "../lib/format.js";
import { html } from "../vendor/preact.js";
import { responseOf } from "./clue.js";

/** @import { Answer, Objection, Ruling, View } from "../lib/protocol.js" */

const JUDGES = { mike: "Mike", console: "the console", room: "the room" };

/** @type {(view: View, ruling: Ruling) => string} A ruling in a few words. */
export function verdict(view, ruling) {
  const { outcome } = ruling;
  if (outcome === "stumper") return "Nobody got it";
  if (outcome === "thrown_out") return "Clue thrown out";
  return rightOrWrong(view, ruling);
}

/** @param {Ruling} ruling */
export function source({ title, value, manner, outcome, by, reversed, answers }) {
  const clue = `${title}, ${worth({ value, manner })}`;
  if (by === "server") return `${clue} · cut short when the server stopped, so nobody pays`;
  // Nobody rules on a clue that nobody buzzed for.
  if (by === "mike" && !answers?.length) return clue;
  const done = outcome === "thrown_out" ? "thrown out" : reversed ? "reversed" : "ruled";
  return `${clue} · ${done} by ${JUDGES[by] ?? by}`;
}

/**
 * What stands for an answer that has no words. A person who ruled will have heard it for themselves.
 * @param {Ruling} ruling
 */
export function unheard({ manner, outcome, by, reversed }) {
  if (manner === "write_in") return "wrote nothing";
  return by === "console" && !reversed && outcome !== "thrown_out" ? "answered aloud" : "no words heard";
}

/**
 * A ruling's mark, in shape as well as colour.
 * @param {{correct?: boolean}} props
 */
export const Tick = ({ correct }) => html`
  <span class="tick ${correct ? "good" : "bad"}" role="img" aria-label=${correct ? "Right" : "Wrong"}
    >${correct ? "✓" : "✗"}</span
  >
`;

/**
 * The rulings of the Final so far, lowest score first. There are none once it has been thrown out.
 * @param {View} view
 * @returns {Answer[]}
 */
export const writeIns = ({ ruling }) =>
  (ruling?.manner === "write_in" && ruling.outcome !== "thrown_out" && ruling.answers) || [];

/**
 * An objection's count, in words.
 * @param {Objection} objection
 * @param {View} view
 */
export function votes(objection, view) {
  const second = gameOf(view.room).secondCount(objection);
  const or = second ? `, or ${second.votes} of ${second.needed} in the ${second.among}` : "";
  return `${objection.votes} of ${objection.needed} needed${or}`;
}

/**
 * The latest ruling, with as much as this screen is told. Children go at its foot.
 * @param {{view: View, children?: unknown}} props
 */
export function RulingCard({ view, children }) {
  const { ruling } = view;
  if (!ruling) return null;
  const answers = (ruling.answers ?? []).map(
    ({ player, correct, heard, reason, wager }) => html`
      <li>
        <${Tick} correct=${correct} />
        ${" "}<bdi>${answeredBy(view, ruling, player)}</bdi>: ${heard ? html`<q>${heard}</q>` : unheard(ruling)}
        ${wager !== undefined && html`${" "}for <span class="money">${money(wager)}</span>`}
        ${reason && html`${" "}<span class="muted">(${reason})</span>`}
      </li>
    `,
  );
  return html`
    <section class="ruling" data-outcome=${ruling.outcome} aria-label="Ruling">
      <h3>${verdict(view, ruling)}</h3>
      <ul>
        ${answers}
      </ul>
      ${ruling.response && html`<p class="response">Response: <b>${responseOf(ruling)}</b></p>`}
      <p class="muted">${source(ruling)}</p>
      ${children}
    </section>
  `;
}
