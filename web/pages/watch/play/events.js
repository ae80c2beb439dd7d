/** The cards for big events, which take over the board for a moment. */

import { gameOf } from "../../../games/registry.js";
import { list, nameOf } from "../../../lib/format.js";
import { currentEvents, describe, undoes } from "../../../match/news.js";
import { Avatar } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";

/** @import { NewsEvent, View } from "../../../lib/protocol.js" */

const SHOWN_MS = 2800;
const MOST_FACES = 6;

/** @param {{view: View}} props */
export function Events({ view }) {
  const { news, clue, stage } = view;
  const events = currentEvents(view);
  const [cards, setCards] = useState(/** @type {NewsEvent[][]} */ ([]));

  useEffect(() => {
    const fresh = byKind(events.filter(({ kind }) => kind in gameOf(view.room).news.cards));

    setCards((waiting) => (events.some(undoes) ? fresh : [...waiting, ...fresh]));
  }, [news?.id]);

  const [card] = cards;
  // The Final's category goes up as the round ends, and can wait behind a card while people wager.
  const wanted = (!clue || Boolean(stage.secret)) && stage.name !== "ballot";
  useEffect(() => {
    if (!card) return;
    if (!wanted) return setCards([]);
    const timer = setTimeout(() => setCards((waiting) => waiting.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [card, wanted]);

  return html`<div role="status">${card && wanted && html`<${Card} key=${card} view=${view} events=${card} />`}</div>`;
}

/** @param {NewsEvent[]} events */
const byKind = (events) =>
  [...new Set(events.map(({ kind }) => kind))].map((kind) => events.filter((event) => event.kind === kind));

/** @param {{view: View, events: NewsEvent[]}} props All of one kind. */
function Card({ view, events }) {
  const [first] = events;
  const names = events.map(({ player }) => nameOf(view, player));
  const card = gameOf(view.room).news.cards[first.kind];
  const several = events.length > 1 && card.several;
  const words = several
    ? { headline: `${names.length > MOST_FACES ? `${names.length} players` : list(names)} ${several}`, detail: "" }
    : describe(view, first);
  const note = card.note?.(view, events);
  const pictured = card.faces?.(first) ?? events.map(({ player }) => player);
  const faces = pictured.slice(0, MOST_FACES).flatMap((player = "") => view.players?.[player] ?? []);
  return html`
    <div class="event" data-kind=${first.kind}>
      <div class="faces ${faces.length > 3 ? "crowd" : ""}">
        ${faces.map((player) => html`<${Avatar} player=${player} />`)}
      </div>
      <div class="event-headline"><${Fit}>${words?.headline}<//></div>
      <p>${words?.detail}</p>
      ${note && html`<p>${note}</p>`}
    </div>
  `;
}
