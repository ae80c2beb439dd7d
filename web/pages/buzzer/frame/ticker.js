/** One line: the nag for sound, else what has just happened, else how the match stands. */

import { count, money, nameOf, roundName } from "../../../lib/format.js";
import { byWeight, describe, nextHost } from "../../../lib/news.js";
import { useNow } from "../../../ui/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Clock } from "../../../device/net/clock.js" */
/** @import { View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

const HEADLINE_MS = 2800;
const MOST_HEADLINES = 4;

/** @param {SeatProps} props */
export function Ticker({ seat, view }) {
  const headline = useHeadline(view);
  const [kind, text] =
    seat.speaker.state === "blocked" && !view.room.human && !seat.speaker.standingBy
      ? ["nag", "No sound yet. Tap anywhere to hear Mike."]
      : headline
        ? ["news", headline]
        : ["facts", facts(view, seat.connection.clock)];
  return html`<p class="ticker clipped" data-kind=${kind} aria-live=${kind === "facts" ? "off" : "polite"}>${text}</p>`;
}

/**
 * @param {View} view
 * @param {Clock} clock
 */
function facts(view, clock) {
  const { room, tally, me, players = {} } = view;
  if (!tally || !me) return `Room ${room.code}`;
  const { edge, bounty } = players[me.player] ?? {};
  const hunters = Object.keys(players).filter((player) => players[player].aim === me.player);
  const items = [
    nextHost(view),
    hunters.length > 1 ? `${hunters.length} aim at you` : hunters.length && `${nameOf(view, hunters[0])} aims at you`,
    bounty && `${money(bounty)} on your head`,
    tally.overtime ? `Overtime ×${tally.overtime}` : `Room ${room.code}`,
    tally.next_entry && `Next entry in ${tally.next_entry}`,
    tally.final && "The Final",
    tally.left !== undefined && tally.round && `${roundName(tally.round)} · ${count(tally.left, "clue")} left`,
    tally.ceiling !== undefined && `Ceiling ${money(tally.ceiling)}${tally.falling ? ", falling" : ""}`,
    edge && `Edge for ${count(edge, "race")}`,
  ];
  return html`${items.filter(Boolean).join(" · ")}${tally.round_ends && html` · <${TimeLeft} ends=${tally.round_ends} clock=${clock} />`}`;
}

/** @param {{ends: number, clock: Clock}} props */
function TimeLeft({ ends, clock }) {
  const seconds = Math.ceil((ends - useNow(clock, 250)) / 1000);
  return seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time is up";
}

/**
 * Each new event in turn, the player's own first. News from before the page loaded is not news.
 * @param {View} view
 */
function useHeadline(view) {
  const [headlines, setHeadlines] = useState(/** @type {string[]} */ ([]));
  const seen = useRef(view.news?.id);
  useLayoutEffect(() => {
    if (view.news?.id === seen.current) return;
    seen.current = view.news?.id;
    const mine = (/** @type {{player?: string}} */ { player }) => Number(player === view.me?.player);
    const events = byWeight(view.news?.events ?? []).sort((a, b) => mine(b) - mine(a));
    const described = events.flatMap((event) => describe(view, event) ?? []).slice(0, MOST_HEADLINES);
    setHeadlines(described.map(({ headline, detail }) => [headline, detail].filter(Boolean).join(" · ")));
  }, [view.news?.id]);
  useLayoutEffect(() => {
    if (!headlines.length) return;
    const timer = setTimeout(() => setHeadlines(headlines.slice(1)), HEADLINE_MS);
    return () => clearTimeout(timer);
  }, [headlines]);
  return headlines.at(0);
}
