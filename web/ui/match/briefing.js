import { money } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";

/** @import { Settings, Stage, View } from "../../lib/view.js" */

/** @type {Record<View["room"]["game"], (settings: Settings) => string[][]>} */
const OWN_POINTS = {
  rumble: ({ stake }) => [
    ["Last one standing", `Three start, and the rest enter in turn. Each brings ${money(stake)}.`],
    ["The ring pays", "Be right, and everyone in the ring pays you. Miss, and you pay. Below $0 you are out."],
  ],
  classic: ({ rounds, debt, question_form, daily_doubles }) => [
    ["Most money wins", `${rounds > 1 ? "Two boards, the second at double values" : "One board"}, then the Final.`],
    [
      "Right pays, wrong costs",
      `Win the clue's value, or lose it. ${debt ? "You can go into debt." : "Nobody goes below $0."}`,
    ],
    question_form
      ? ["Make it a question", "Not “Paris”, but “What is Paris?”"]
      : ["Just say it", "A response need not be a question."],
    [
      "Wagers",
      `${daily_doubles ? "Find a Daily Double, and it is yours alone to wager on. " : ""}In the Final, wager and write in secret.`,
    ],
  ],
};

/**
 * The rules in brief, to read while Mike gives them.
 * @param {{view: View}} props
 */
export function Briefing({ view: { room, settings } }) {
  const points = [
    ...OWN_POINTS[room.game](settings),
    ["Buzz on the last word", "Too early locks you out for a moment. Then say your answer, or type it."],
    ["Mike can be wrong", "Object, and the room decides."],
  ];
  return html`
    <ol class="briefing" aria-label="The rules in brief">
      ${points.map(
        ([title, text]) =>
          html`<li>
            <h3>${title}</h3>
            <p>${text}</p>
          </li>`,
      )}
    </ol>
  `;
}

/** @param {Stage} stage */
export const skipCount = ({ ready = 0, needed = 1 }) => `${ready} of ${needed} needed to skip`;
