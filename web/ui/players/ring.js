import { change, money } from "../../lib/format.js";
import { isRumble } from "../../lib/stages.js";
import { html } from "../../vendor/preact.js";
import { Who } from "./avatar.js";
import { Marks } from "./marks.js";

/** @import { View } from "../../lib/view.js" */

/**
 * Who is in the ring, highest score first, as `[id, player]`.
 * @param {View} view
 */
export const ringOf = (view) =>
  Object.entries(view.players ?? {})
    .filter(([, { status }]) => status === "ring")
    .sort(([, a], [, b]) => (b.score ?? 0) - (a.score ?? 0) || (a.draw ?? 0) - (b.draw ?? 0));

/**
 * The ring, and after it those who are out but whom a save is bringing back.
 * @param {View} view
 */
export const rosterOf = (view) => [
  ...ringOf(view),
  ...Object.entries(view.players ?? {}).filter(([, { pledged }]) => pledged),
];

/**
 * The scores. What the last clue changed shows until the next is picked, and a write-in's as they come.
 * @param {{view: View}} props
 */
export function Ring({ view }) {
  const { stage, clue, ruling, me } = view;
  const revealing = stage.name === "reveal" && ruling?.clue === clue?.id;
  const changes = !clue || revealing ? ruling?.changes : undefined;
  const rows = rosterOf(view).map(([id, player]) => {
    const returning = player.status !== "ring";
    const moved = returning ? undefined : changes?.[id];
    const offline = !player.online && !player.robot;
    const classes = [id === me?.player && "mine", offline && "offline", returning && "returning"];
    return html`
      <li key=${id} class=${classes.filter(Boolean).join(" ")} data-player=${id} aria-current=${id === stage.player}>
        <${Who} player=${player} />
        ${offline && html`<span class="tag muted">away</span>`}
        ${!revealing && clue?.missed?.includes(id) && html`<span class="tag bad">missed</span>`}
        ${moved ? html`<span class="change ${moved > 0 ? "good" : "bad"}">${change(moved)}</span>` : null}
        <span class="money ${(player.score ?? 0) < 0 && !returning ? "debt" : ""}"
          >${returning ? "Saved" : money(player.score ?? 0)}</span
        >
        <${Marks} view=${view} player=${player} />
      </li>
    `;
  });
  return html`<ol class="ring" aria-label=${isRumble(view) ? "The ring" : "Scores"}>
    ${rows}
  </ol>`;
}
