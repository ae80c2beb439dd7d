import { gameOf } from "../games/registry.js";
import { html } from "../vendor/preact.js";

/** @import { Stage, View } from "../lib/view.js" */

/**
 * The rules in brief, to read while Mike gives them.
 * @param {{view: View}} props
 */
export function Briefing({ view: { room, settings } }) {
  const points = [
    ...gameOf(room).briefing(settings),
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
