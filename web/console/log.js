import { source, verdict, votes } from "../ui/ruling.js";
import { html, useLayoutEffect, useState } from "../vendor/preact.js";

/** @import { Ruling, View } from "../device/view.js" */

const MOST_KEPT = 500;

/**
 * Every ruling since this page opened, newest first, with the objections that it drew.
 * @param {{view: View}} props
 */
export function Log({ view }) {
  const [rulings, setRulings] = useState(/** @type {Ruling[]} */ ([]));
  const latest = view.ruling;

  useLayoutEffect(() => {
    if (!latest) return;
    setRulings((seen) => {
      // The count leaves the view when objections close, but belongs in the log.
      const objection = latest.objection ?? seen.find(({ id }) => id === latest.id)?.objection;
      return [{ ...latest, objection }, ...seen.filter(({ id }) => id !== latest.id)].slice(0, MOST_KEPT);
    });
  }, [latest]);

  const entries = rulings.map((ruling) => {
    const heard = ruling.answers?.find(({ player }) => player === ruling.player)?.heard;
    return html`
      <li key=${ruling.id}>
        <b>${verdict(view, ruling)}</b> ${heard && html`<q>${heard}</q>`}
        <p class="muted">${source(ruling)}${ruling.response && ` · ${ruling.response}`}</p>
        ${ruling.objection?.votes ? html`<p class="bad">Objections: ${votes(ruling.objection)}</p>` : null}
      </li>
    `;
  });
  return html`
    <section class="panel log" aria-labelledby="log">
      <h2 id="log">Log</h2>
      <div class="scroller" tabindex="0">
        ${entries.length ? html`<ol>${entries}</ol>` : html`<p class="muted">Rulings and objections appear here while this page is open.</p>`}
      </div>
    </section>
  `;
}
