import { html } from "../vendor/preact.js";
import { Who } from "./avatar.js";
import { change, money } from "./format.js";

/** @import { View } from "../device/view.js" */

/**
 * Who is in the ring, highest score first, as `[id, player]`.
 * @param {View} view
 */
export const ringOf = (view) =>
  Object.entries(view.players ?? {})
    .filter(([, { status }]) => status === "ring")
    .sort(([, a], [, b]) => (b.score ?? 0) - (a.score ?? 0) || (a.draw ?? 0) - (b.draw ?? 0));

/**
 * The ring's scores. What the last clue changed shows until the next is picked.
 * @param {{view: View}} props
 */
export function Ring({ view }) {
  const { stage, clue, ruling, me } = view;
  const rows = ringOf(view).map(([id, player]) => {
    const moved = clue ? undefined : ruling?.changes?.[id];
    const offline = !player.online && !player.robot;
    const marks = [id === me?.player && "mine", offline && "offline"];
    return html`
      <li key=${id} class=${marks.filter(Boolean).join(" ")} data-player=${id} aria-current=${id === stage.player}>
        <${Who} player=${player} />
        ${offline && html`<span class="tag muted">away</span>`}
        ${clue?.missed?.includes(id) && html`<span class="tag bad">missed</span>`}
        ${moved ? html`<span class="change ${moved > 0 ? "good" : "bad"}">${change(moved)}</span>` : null}
        <span class="money">${money(player.score ?? 0)}</span>
      </li>
    `;
  });
  return html`<ol class="ring" aria-label="The ring">${rows}</ol>`;
}
