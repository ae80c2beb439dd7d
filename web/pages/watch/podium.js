/** The podium: the winners on the top step, and whoever came second and third beside them. */

import { contestants } from "../../lib/contestants.js";
import { count, list, money } from "../../lib/format.js";
import { Avatar } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { html } from "../../vendor/preact.js";

/** @import { Standings, View } from "../../lib/protocol.js" */
/** @import { Face } from "../../ui/avatar.js" */

const MOST_SHOWN = 3;

/** @param {{view: View, standings?: Standings}} props Without the standings, there is only the top step. */
export function Podium({ view, standings }) {
  const { stage } = view;
  const winners = contestants(view, stage.winners ?? []).map(([, winner]) => winner);
  const title = winners.length > 1 ? "The win is shared" : winners.length ? "The winner" : "No winner";
  const rows = standings?.teams ?? standings?.rows.filter(({ removed, never_entered }) => !removed && !never_entered);
  const placed = (winners.length && rows) || [];
  const steps = [winners, ...[2, 3].map((place) => placed.filter((row) => row.place === place))];
  return html`
    <section class="podium" aria-label="Winner">
      <p class="eyebrow">${stage.early && "Ended early · "}${title}</p>
      ${steps.map((on, index) => on.length > 0 && html`<${Step} key=${index} place=${index + 1} on=${on} />`)}
    </section>
  `;
}

/** @param {{place: number, on: (Face & {score?: number})[]}} props */
function Step({ place, on }) {
  const [{ score = 0 }] = on;
  const hasSum = score > 0 && on.every((each) => each.score === score);
  return html`
    <div class="step" data-place=${place}>
      <${Honoured} players=${on} />
      <p class="block"><b>${place}</b> ${hasSum && html`<span class="money">${money(score)}</span>`}</p>
    </div>
  `;
}

/**
 * The faces and names of those who share a step or an award.
 * @param {{players: Face[]}} props
 */
export function Honoured({ players }) {
  const shown = players.slice(0, MOST_SHOWN);
  const noun = shown[0]?.colour === undefined ? "player" : "team";
  const names = players.length > MOST_SHOWN ? count(players.length, noun) : list(shown.map(({ name }) => name));
  return html`
    <div class="laurels" style=${{ "--across": shown.length }}>
      ${shown.map((player) => html`<${Avatar} player=${player} />`)}
    </div>
    <div class="honoured"><${Fit}>${names}<//></div>
  `;
}
