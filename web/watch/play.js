import { Who } from "../ui/avatar.js";
import { Board } from "../ui/board.js";
import { Fit } from "../ui/fit.js";
import { money } from "../ui/format.js";
import { Headline } from "../ui/headline.js";
import { useMoments } from "../ui/hooks.js";
import { Lights } from "../ui/lights.js";
import { Ring, ringOf, rosterOf } from "../ui/ring.js";
import { Year } from "../ui/year.js";
import { html } from "../vendor/preact.js";
import { Events } from "./events.js";
import { Ticker } from "./ticker.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { View } from "../device/view.js" */

/** Up to this many, each player in the ring gets two lines. */
const ROOMY = 6;
const MOST_ROWS = 15;

/** @param {{view: View, clock: Clock}} props */
export function Play({ view, clock }) {
  const size = rosterOf(view).length;
  const columns = Math.ceil(size / MOST_ROWS) || 1;
  const crowd = size <= ROOMY ? "few" : columns > 1 ? "packed" : "many";
  return html`
    <div class="play" data-crowd=${crowd}>
      <div class="scene">
        <${Scene} view=${view} clock=${clock} />
        <${Events} view=${view} />
        ${view.room.paused && html`<div class="veil"><h2>Paused</h2></div>`}
      </div>
      <div class="strip">
        <${Headline} view=${view} clock=${clock} />
        <${Ticker} view=${view} />
      </div>
      <section class="roster">
        <h2 class="eyebrow">${ringOf(view).length} in the ring${view.tally?.queue ? ` · ${view.tally.queue} waiting` : ""}</h2>
        <div class="rows" style=${{ "--columns": columns, "--rows": Math.ceil(size / columns) || 1 }}>
          <${Ring} view=${view} />
        </div>
      </section>
    </div>
  `;
}

/** @param {{view: View, clock: Clock}} props */
function Scene({ view, clock }) {
  const { stage, clue, ruling } = view;
  const now = useMoments(clock, [clue?.shown]);
  if (stage.name === "ballot" && ruling) {
    const choices = (ruling.answers ?? []).map(({ player }) => html`<li><${Who} player=${view.players?.[player]} /></li>`);
    return html`
      <section class="card" aria-label="Ballot">
        <h2><div>Who takes this clue?</div><span class="money">${money(ruling.value)}</span></h2>
        <div class="clue-text"><${Fit}>${ruling.text}<//></div>
        <ul class="ballot">${choices}<li>Throw it out</li></ul>
      </section>
    `;
  }
  if (!clue) return html`<${Board} view=${view} />`;
  return html`
    <section class="card" aria-label="Clue">
      <h2>
        <div><${Fit}>${clue.stand_in && "Stand-in: "}${clue.title}<//></div>
        <${Year} clue=${clue} />
        <span class="money">${money(clue.value)}</span>
      </h2>
      ${clue.note && html`<p class="muted">${clue.note}</p>`}
      <div class="clue-text"><${Fit}>${now >= (clue.shown ?? Infinity) && clue.text}<//></div>
      <${Lights} race=${stage.name === "race" && !view.room.paused ? view.race : undefined} clock=${clock} />
    </section>
  `;
}
