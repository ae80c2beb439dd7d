import { list, money } from "../../lib/format.js";
import { Fit } from "../../ui/fit.js";
import { Avatar } from "../../ui/players/avatar.js";
import { html } from "../../vendor/preact.js";

/** @import { View } from "../../lib/view.js" */

const unbroken = (/** @type {string} */ name) => name.replaceAll(" ", "\u00a0");

/** @param {{view: View}} props */
export function Winners({ view: { stage, players } }) {
  const winners = (stage.winners ?? []).flatMap((player) => players?.[player] ?? []);
  const [first] = winners;
  return html`
    <section class="poster ${first ? "champion" : ""}" aria-label="Winner">
      ${
        first &&
        html`
          <p class="eyebrow">${winners.length > 1 ? "The win is shared" : "The winner"}</p>
          <div class="laurels" style=${{ "--across": Math.min(winners.length, 6) }}>
            ${winners.map((player) => html`<${Avatar} player=${player} />`)}
          </div>
        `
      }
      <div class="winner-name ${winners.length > 1 ? "shared" : ""}">
        <${Fit}>${list(winners.map(({ name }) => (winners.length > 1 ? unbroken(name) : name))) || "No winner"}<//>
      </div>
      ${first && html`<p class="money">${money(first.score ?? 0)}</p>`}
    </section>
  `;
}
