/** Entrances, eliminations and the like, which take over the board for a moment. */

import { list, nameOf } from "../../../lib/format.js";
import { currentEvents, describe } from "../../../lib/news.js";
import { Fit } from "../../../ui/fit.js";
import { Avatar } from "../../../ui/players/avatar.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";

/** @import { NewsEvent, View } from "../../../lib/view.js" */

const SHOWN_MS = 2800;
const MOST_FACES = 6;

/** @type {Record<string, string | undefined>} The kinds that get a card, and how one ends for several players. */
const BIG = {
  entrance: "enter",
  elimination: "are out",
  comeback: "stay up",
  reinstated: "are back in",
  saved: "are saved",
  human_hosts: undefined,
  mike_hosts: undefined,
  last_two: undefined,
  ring_wipe: undefined,
  field_clear: undefined,
  overtime: undefined,
  round: undefined,
  time_up: undefined,
  no_final: undefined,
};

/** @param {NewsEvent} event */
export const isBig = ({ kind }) => kind in BIG;

/** @param {{view: View}} props */
export function Events({ view }) {
  const { news, clue, stage } = view;
  const events = currentEvents(view);
  const [cards, setCards] = useState(/** @type {NewsEvent[][]} */ ([]));

  useEffect(() => {
    const fresh = byKind(events.filter(isBig));
    const undone = events.some(({ kind }) => kind === "walk_back" || kind === "thrown_out");
    setCards((waiting) => (undone ? fresh : [...waiting, ...fresh]));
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
  const several = events.length > 1 && BIG[first.kind];
  const words = several
    ? { headline: `${names.length > MOST_FACES ? `${names.length} players` : list(names)} ${several}`, detail: "" }
    : describe(view, first);
  const revived =
    first.kind === "elimination" ? events.filter(({ player = "" }) => view.players?.[player]?.status !== "out") : [];
  const pictured = first.kind === "last_two" ? [first.player, first.by] : events.map(({ player }) => player);
  const faces = pictured.slice(0, MOST_FACES).flatMap((player = "") => view.players?.[player] ?? []);
  return html`
    <div class="event" data-kind=${first.kind}>
      <div class="faces ${faces.length > 3 ? "crowd" : ""}">
        ${faces.map((player) => html`<${Avatar} player=${player} />`)}
      </div>
      <div class="event-headline"><${Fit}>${words?.headline}<//></div>
      <p>${words?.detail}</p>
      ${revived.length > 0 && html`<p>${several ? `${revived.length} revived` : "Revived"}: to the back of the queue</p>`}
    </div>
  `;
}
