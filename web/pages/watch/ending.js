/** The watch screen at the end: the winners, and the top of the standings. */

import { get, roomPath } from "../../device/net/api.js";
import { gameOf } from "../../games/registry.js";
import { list, money } from "../../lib/format.js";
import { StandingsTable } from "../../match/standings.js";
import { Avatar } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { useLoaded } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";

/** @import { View } from "../../lib/protocol.js" */

/** @param {{view: View}} props */
export function Ending({ view }) {
  const { room, stage } = view;
  const { value: standings, error } = useLoaded(() => get(`${roomPath(room.code)}/standings/${room.match}`));
  const { rows, fields } = gameOf(room).results;
  const best = standings && { ...standings, rows: standings.rows.slice(0, rows) };
  return html`
    <div class="split">
      <${Winners} view=${view} />
      <section class="results">
        ${best ? html`<${StandingsTable} standings=${best} fields=${fields} />` : html`<p>${error?.message}</p>`}
        <a href=${stage.standings}>Full standings</a>
      </section>
    </div>
  `;
}

const unbroken = (/** @type {string} */ name) => name.replaceAll(" ", "\u00a0");

/** @param {{view: View}} props */
export function Winners({ view: { stage, players } }) {
  const winners = (stage.winners ?? []).flatMap((player) => players?.[player] ?? []);
  const [first] = winners;
  const title = first && (winners.length > 1 ? "The win is shared" : "The winner");
  const heading = [stage.early && "Ended early", title].filter(Boolean).join(" · ");
  return html`
    <section class="poster ${first ? "champion" : ""}" aria-label="Winner">
      ${heading && html`<p class="eyebrow">${heading}</p>`}
      ${
        first &&
        html`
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
