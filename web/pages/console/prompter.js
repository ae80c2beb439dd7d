/** What a human host has to say between clues, in place of Mike and Gene. Under Mike, their captions. */

import { gameOf } from "../../games/registry.js";
import { eventsSince, undoes } from "../../lib/events.js";
import { responseOf } from "../../match/clue.js";
import { Captions } from "../../match/headline.js";
import { describe } from "../../match/news.js";
import { Scores } from "../../match/scores.js";
import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { useMatchHistory } from "./log.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Column, Ruling, View } from "../../lib/protocol.js" */
/** @typedef {{kind: string, headline: string, detail?: string, during?: number}} Line `during` is the clue that was live when it came. */

/**
 * Categories are read from the board instead, since a whole new board comes without news.
 * A spotlight has the live panel.
 */
const UNCALLED = ["new_category", "bell", "human_hosts", "peek", "introduction", "anecdote"];

/** @param {{view: View, connection: Connection}} props */
export function Prompter({ view, connection }) {
  const lines = useMatchHistory(connection, toSay).map(
    ({ kind, headline, detail }) =>
      html`<li data-kind=${kind}><b>${headline}</b> <span class="muted">${detail}</span></li>`,
  );
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  // A host who has scrolled down to the scores must not miss a new line.
  useLayoutEffect(() => void scroller.current?.scrollTo(0, 0), [lines.length]);
  const script = lines.length
    ? html`<ul>
        ${lines}
      </ul>`
    : html`<p class="muted">Nothing to announce.</p>`;
  return html`
    <section class="panel prompter" aria-labelledby="prompter">
      <h2 id="prompter">${view.room.human ? `To say (${lines.length})` : "Mike and Gene"}</h2>
      ${
        view.room.human
          ? html`<div class="scroller" tabindex="0" ref=${scroller}>${script}<${Scores} view=${view} /></div>`
          : html`<${Captions} view=${view} clock=${connection.clock} />`
      }
    </section>
  `;
}

/**
 * The lines that the host has to say. Lines stay until the next clue has been read, as a player's quick click
 * may put it up before they are said.
 * @param {Line[]} kept
 * @param {View} view
 * @param {View | undefined} before
 */
function toSay(kept, view, before) {
  if (!view.room.human) return [];
  const { fleeting, turning } = gameOf(view.room).news;
  const events = eventsSince(before, view);
  // Nothing is armed for a solo clue, which is read once its wager stands.
  const read = (before?.stage.unarmed && !view.stage.unarmed) || events.some(({ kind }) => kind === "wager");

  const passed = read || before?.clue?.id !== view.clue?.id || events.some(({ kind }) => fleeting.includes(kind));
  const turned = events.some(({ kind }) => turning.includes(kind));
  const unsaid = kept
    .filter(({ during }) => !read || (during !== undefined && during === view.clue?.id))
    .filter(({ kind }) => !(passed && fleeting.includes(kind)) && (!turned || kind === "response"));
  const calls = events.flatMap((event) => {
    const words = !UNCALLED.includes(event.kind) && describe(view, event);
    return words ? [{ kind: event.kind, during: view.clue?.id, ...words }] : [];
  });
  return [
    ...reveal(view, before),
    ...(events.some(undoes) ? [] : unsaid),
    ...calls,
    ...finalResponse(view, before),
    ...newCategories(view, before),
  ];
}

/** @typedef {(view: View, before: View | undefined) => Line[]} Prompt What there is to say of a change. */

/** @type {Prompt} */
function reveal({ ruling, clue }, before) {
  const known = before?.ruling?.id === ruling?.id && isUntaken(before?.ruling);
  if (!ruling || !isUntaken(ruling) || known || (clue && !before)) return [];
  return [{ kind: "response", headline: `The response: ${responseOf(ruling)}`, detail: "Nobody got it" }];
}

/** @type {(ruling: Ruling | undefined) => boolean} A stumper, or the miss that ends a clue with two choices. */
const isUntaken = (ruling) =>
  ruling?.outcome === "stumper" ||
  (ruling?.outcome === "wrong" && ruling.choices?.length === 2 && ruling.manner !== "write_in");

/** @type {Prompt} */
function finalResponse({ ruling }, before) {
  const fresh = ruling?.response && ruling.id !== before?.ruling?.id;
  return fresh && ruling.manner === "write_in" && ruling.outcome !== "thrown_out"
    ? [{ kind: "response", headline: `The response: ${responseOf(ruling)}` }]
    : [];
}

/**
 * The board whose categories are to be read out. It is dealt before the introductions, but read after them.
 * The Final's category has the live panel.
 * @param {View | undefined} view
 */
const boardToRead = (view) =>
  view && view.stage.occasion !== "introduction" && gameOf(view.room).hasBoard(view) ? view.board : undefined;

/** @type {(column: Column) => string} What is said after a category's title. */
const about = ({ note, exact }) => [note, exact && "Spelling counts, so type your answers."].filter(Boolean).join(" ");

/** @type {Prompt} */
function newCategories(view, before) {
  const board = boardToRead(view);
  if (!board || (!before && view.tally?.clues)) return [];
  const old = Object.values(boardToRead(before)?.columns ?? {}).map(({ category }) => category);
  const columns = Object.values(board.columns);
  const fresh = columns.filter(({ category }) => !old.includes(category));
  if (fresh.length < columns.length) {
    return fresh.map((each) => ({ kind: "category", headline: `New category: ${each.title}`, detail: about(each) }));
  }
  const notes = fresh.filter(about).map((each) => ({ kind: "category", headline: each.title, detail: about(each) }));
  return [{ kind: "category", headline: "Read out the categories" }, ...notes];
}
