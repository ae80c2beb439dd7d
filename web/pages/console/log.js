/** The console's log, and the hook that builds up any such list over a match. */

import { gameOf } from "../../games/registry.js";
import { eventsSince } from "../../lib/events.js";
import { money } from "../../lib/format.js";
import { describe } from "../../match/news.js";
import { source, verdict, votes, writeIns } from "../../match/ruling.js";
import { html, useLayoutEffect, useState } from "../../vendor/preact.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Objection, Ruling, View } from "../../lib/protocol.js" */
/** @typedef {{key: string, headline: string, detail: string, heard?: string, writer?: string, objection?: Objection}} Entry */

const MOST_KEPT = 500;

/**
 * The log of this match since the page opened, newest first.
 * @param {{view: View, connection: Connection}} props
 */
export function Log({ view, connection }) {
  const entries = useMatchHistory(connection, logged).map(
    ({ key, headline, detail, heard, objection }) => html`
      <li key=${key}>
        <b>${headline}</b> ${heard && html`<q>${heard}</q>`}
        <p class="muted">${detail}</p>
        ${objection?.votes ? html`<p class="bad">Objections: ${votes(objection, view)}</p>` : null}
      </li>
    `,
  );
  const empty = html`<p class="muted">Rulings, objections and other events appear here while this page is open.</p>`;
  return html`
    <section class="panel log" aria-labelledby="log">
      <h2 id="log">Log</h2>
      <div class="scroller" tabindex="0">
        ${
          entries.length
            ? html`<ol>
                ${entries}
              </ol>`
            : empty
        }
      </div>
    </section>
  `;
}

/**
 * @param {Entry[]} kept
 * @param {View} view
 * @param {View | undefined} before
 * @returns {Entry[]}
 */
function logged(kept, view, before) {
  const news = eventsSince(before, view).flatMap((event, number) => {
    const words = gameOf(view.room).news.logged.includes(event.kind) && describe(view, event);
    return words ? [{ key: `news ${view.news?.id} ${number}`, ...words }] : [];
  });
  if (view.stage.name === "write_in" && before?.stage.unarmed && !view.stage.unarmed) {
    news.push({ key: `clock ${view.stage.id}`, headline: "The Final's clock is started", detail: "" });
  }
  const entries =
    view.ruling && view.ruling !== before?.ruling ? withDisputes(withRuling(kept, view, view.ruling), view) : kept;
  return [...news.reverse(), ...entries].slice(0, MOST_KEPT);
}

/**
 * @param {Entry[]} kept
 * @param {View} view
 * @param {Ruling} ruling
 * @returns {Entry[]}
 */
function withRuling(kept, view, ruling) {
  const key = `ruling ${ruling.id}`;
  const earlier = kept.find((entry) => entry.key === key);
  const answer = ruling.answers?.find(({ player }) => player === ruling.player);
  const wagered = answer?.wager !== undefined && `${money(answer.wager)} wagered`;
  const entry = {
    key,
    headline: verdict(view, ruling),
    detail: [source(ruling), wagered, ruling.response].filter(Boolean).join(" · "),
    heard: answer?.heard,
    writer: ruling.manner === "write_in" ? ruling.player : undefined,
    // The count leaves the view when objections close, but belongs in the log.
    objection: ruling.objection ?? earlier?.objection,
  };
  return earlier ? kept.map((other) => (other === earlier ? entry : other)) : [entry, ...kept];
}

/**
 * Add the counts of objections to a write-in's earlier rulings. Each count goes on its writer's latest entry.
 * @param {Entry[]} entries
 * @param {View} view
 */
function withDisputes(entries, view) {
  const disputed = new Map(
    writeIns(view).map(({ player, objection }) => [entries.find(({ writer }) => writer === player), objection]),
  );
  return entries.map((entry) => (disputed.get(entry) ? { ...entry, objection: disputed.get(entry) } : entry));
}

/**
 * A list built up over one match. It sees every view, even those that come too fast to be drawn.
 * @template T
 * @param {Connection} connection
 * @param {(kept: T[], view: View, before: View | undefined) => T[]} amend
 */
export function useMatchHistory(connection, amend) {
  const [record, setRecord] = useState(/** @type {T[]} */ ([]));
  useLayoutEffect(() => {
    /** @type {View | undefined} */
    let latest;
    function follow() {
      const [before, view] = [latest, connection.view];
      if (!view || view === before) return;
      latest = view;
      setRecord((kept) => amend(view.room.match === before?.room.match ? kept : [], view, before));
    }
    follow();
    return connection.subscribe(follow);
  }, [connection]);
  return record;
}
