import { gameOf } from "../../../games/registry.js";
import { contestantOf } from "../../../lib/contestants.js";
import { money, worth } from "../../../lib/format.js";
import { soloWager } from "../../../lib/wagers.js";
import { Board, Spelling, Year } from "../../../match/board.js";
import { ClueBody } from "../../../match/clue.js";
import { Headline } from "../../../match/headline.js";
import { writeIns } from "../../../match/ruling.js";
import { Finalists } from "../../../match/scores.js";
import { Countdown, Lights } from "../../../match/timers.js";
import { Who } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";
import { Podium } from "../podium.js";
import { DailyDouble, Events, FinalCategory, Intermission, Reveals, Spotlight } from "./cards.js";
import { crowdOf, Roster } from "./roster.js";
import { Ticker, Words } from "./strip.js";

/** @import { Clue } from "../../../lib/protocol.js" */
/** @import { TimedProps } from "../../../match/timers.js" */

/** @param {TimedProps & {withWords: boolean, turn?: unknown}} props `turn` is that of a seat at this screen. */
export function Play({ view, clock, withWords, turn }) {
  return html`
    <div class="play" data-crowd=${crowdOf(view)}>
      <div class="scene">
        ${turn ?? html`<${MainPanel} view=${view} clock=${clock} />`}
        ${view.room.skipping ? html`<div class="veil"><h2>Playing it out…</h2></div>` : html`<${Events} view=${view} />`}
        ${view.room.paused && html`<div class="veil"><h2>Paused</h2></div>`}
      </div>
      <div class="strip">
        ${withWords && html`<${Words} view=${view} />`}
        <${Headline} view=${view} clock=${clock} />
        <${Ticker} view=${view} />
      </div>
      <${Roster} view=${view} />
    </div>
  `;
}

/** @param {TimedProps} props */
function MainPanel({ view, clock }) {
  const { stage, clue, ruling } = view;
  const now = useTimeAt(clock, [clue?.shown]);
  if (stage.name === "ballot" && ruling) {
    const choices = (ruling.answers ?? []).map(
      ({ player }) => html`<li><${Who} player=${contestantOf(view, player)} /></li>`,
    );
    return html`
      <section class="card" aria-label="Ballot">
        <h2>
          <div>Who takes this clue?</div>
          <span class="money">${worth(ruling)}</span>
        </h2>
        <${ClueBody} clue=${ruling} shown />
        <ul class="ballot">
          ${choices}
          <li>Throw it out</li>
        </ul>
      </section>
    `;
  }
  if (stage.name === "spotlight") return html`<${Spotlight} view=${view} clock=${clock} />`;
  if (stage.name === "intermission") return html`<${Intermission} view=${view} />`;
  if (stage.name === "reveal" || writeIns(view).length) return html`<${Reveals} view=${view} />`;
  // A Final that was cut short leaves no board to go back to.
  if (!clue) return html`<${gameOf(view.room).hasBoard(view) ? Board : Podium} view=${view} />`;
  const shown = now >= (clue.shown ?? Infinity);
  if (clue.manner && !shown)
    return html`<${clue.manner === "solo" ? DailyDouble : FinalCategory} view=${view} clue=${clue} />`;
  return html`<${ClueCard} view=${view} clue=${clue} clock=${clock} shown=${shown} />`;
}

/** @param {TimedProps & {clue: Clue, shown: boolean}} props */
function ClueCard({ view, clue, clock, shown }) {
  const { stage, room } = view;
  const wager = soloWager(clue);
  return html`
    <section class="card" aria-label="Clue">
      <h2>
        <div><${Fit}>${clue.stand_in && "Stand-in: "}${clue.title}<//></div>
        <${Spelling} of=${clue} />
        <${Year} clue=${clue} />
        <span class="money">${worth(clue)}${wager !== undefined && ` · ${money(wager)}`}</span>
      </h2>
      ${clue.note && html`<p class="muted">${clue.note}</p>`}
      <${ClueBody} clue=${clue} shown=${shown} />
      ${!clue.manner && html`<${Lights} race=${stage.name === "race" && !room.paused ? view.race : undefined} clock=${clock} />`}
      ${
        stage.name === "write_in" &&
        html`<div class="writing"><${Finalists} view=${view} /><${Countdown} stage=${stage} clock=${clock} /></div>`
      }
    </section>
  `;
}
