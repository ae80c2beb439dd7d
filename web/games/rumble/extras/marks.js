/** What the extras have done to a player. Each has a shape of its own, and words where there is room. */

import { money, nameOf } from "../../../lib/format.js";
import { html } from "../../../vendor/preact.js";

/** @import { Extra, Player, View } from "../../../lib/view.js" */

/** @type {Record<Extra | "revival", string>} Chevrons, a sight, a star, a cross, a parcel and a turn. */
const ICONS = {
  top_rope: "M2 8l6-6 6 6M2 14l6-6 6 6",
  targeting: "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8M8 1v4m0 6v4M1 8h4m6 0h4",
  bounties: "M8 2l1.7 4 4.3.4-3.3 2.9 1 4.2L8 11.3l-3.7 2.2 1-4.2L2 6.4 6.3 6z",
  saves: "M8 2v12M2 8h12",
  gifts: "M2 6h12v8H2zM8 6v8M8 6L5 2m3 4l3-4",
  revival: "M3 6a5.5 5.5 0 1 1 0 4.5M2 2v4.5h4.5",
};

/** @param {{name: keyof typeof ICONS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @param {{view: View, player: Player}} props */
export function Marks({ view, player: { rider, aim, bounty, pledged, revived } }) {
  /** @type {(kind: string, icon: keyof typeof ICONS, word: string, detail?: string) => unknown} */
  const mark = (kind, icon, word, detail = "") => html`
    <span
      class="mark"
      data-mark=${kind}
      role="img"
      aria-label=${`${word} ${detail}`.trim()}
      title=${`${word} ${detail}`}
    >
      <${Icon} name=${icon} /><span class="word">${word}</span>${detail && html`<bdi class="clipped">${detail}</bdi>`}
    </span>
  `;
  const marks = [
    rider && mark("rider", "top_rope", "Top rope", `×${view.settings.top_rope_factor}`),
    aim && mark("aim", "targeting", "Aims at", nameOf(view, aim)),
    bounty && mark("bounty", "bounties", "Bounty", money(bounty)),
    pledged && mark("pledged", "saves", "Returning with", money(pledged)),
    revived && mark("revived", "revival", "Revived"),
  ].filter(Boolean);
  return marks.length ? html`<span class="marks" data-marks=${marks.length}>${marks}</span>` : null;
}
