/** The console's log, and the hook that builds up any such list over a match. */

import { gameOf } from "../../games/registry.js";
import { eventsSince } from "../../lib/events.js";
import { money } from "../../lib/format.js";
import { describe } from "../../match/news.js";
import { source, verdict, writeIns } from "../../match/ruling.js";
import { html, useLayoutEffect, useState } from "../../vendor/preact.js";
import { raised } from "./objections.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Ruling, View } from "../../lib/protocol.js" */
/** @typedef {{key: string, headline: string, detail: string, heard?: string, writer?: string, against?: string}} Entry */

const MOST_KEPT = 500;

/**
 * The log of this match since the page opened, newest first.
 * @param {{connection: Connection}} props
 */
export function Log({ connection }) {
  const entries = useMatchHistory(connection, logged).map(
    ({ key, headline, detail, heard, against }) => html`
      <li key=${key}>
        <b>${headline}</b> ${heard && html`<q>${heard}</q>`}
        <p class="muted">${detail}</p>
        ${against && html`<p class="bad">Objections: ${against}</p>`}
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
  const changed = view.ruling !== before?.ruling || view.objectors !== before?.objectors;
  const entries = view.ruling && changed ? withDisputes(withRuling(kept, view, view.ruling), view) : kept;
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
  const writer = ruling.manner === "write_in" ? ruling.player : undefined;
  const entry = {
    key,
    headline: verdict(view, ruling),
    detail: [source(ruling), wagered, ruling.response].filter(Boolean).join(" · "),
    heard: answer?.heard,
    writer,
    // The count leaves the view when objections close, but belongs in the log.
    against: raised(view, ruling.objection, writer) ?? earlier?.against,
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
    writeIns(view).map(({ player, objection }) => [
      entries.find(({ writer }) => writer === player),
      raised(view, objection, player),
    ]),
  );
  return entries.map((entry) => (disputed.get(entry) ? { ...entry, against: disputed.get(entry) } : entry));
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
