/** The buzzer's ticker: the nag for sound, else what has just happened, else how the match stands. It gives way to a clue. */

import { gameOf } from "../../../games/registry.js";
import { minutesAndSeconds } from "../../../lib/format.js";
import { byWeight, describe, nextHost } from "../../../match/news.js";
import { useSecondsUntil } from "../../../match/timers.js";
import { Fit } from "../../../ui/fit.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Clock } from "../../../device/net/clock.js" */
/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

const HEADLINE_MS = 2800;
const MOST_HEADLINES = 4;

/** @param {SeatProps} props */
export function Ticker({ seat, view }) {
  const headline = useHeadline(view);
  const [kind, text] =
    seat.speaker.state === "blocked" && !view.room.human && !seat.speaker.standingBy
      ? ["nag", "No sound yet. Tap anywhere to hear Mike."]
      : headline
        ? ["news", html`<${Fit}>${headline}<//>`]
        : ["facts", html`<${Fit}><${Facts} seat=${seat} view=${view} /><//>`];
  return html`<div class="ticker clipped" data-kind=${kind} aria-live=${kind === "facts" ? "off" : "polite"}>
    ${text}
  </div>`;
}

/** @param {SeatProps} props */
export function Facts({ seat, view }) {
  const { room, tally, me } = view;
  if (!tally || !me) return `Room ${room.code}`;
  const game = gameOf(room);
  const ends = game.endsAt(view);
  const items = [nextHost(view), ...game.facts(view, tally)].filter(Boolean);
  return html`${items.join(" · ")}${ends && html` · <${TimeLeft} ends=${ends} clock=${seat.connection.clock} />`}`;
}

/** @param {{ends: number, clock: Clock}} props */
function TimeLeft({ ends, clock }) {
  const seconds = useSecondsUntil(ends, clock);
  return seconds > 0 ? minutesAndSeconds(seconds) : "Time is up";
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
    const events = byWeight(view, view.news?.events ?? []).sort((a, b) => mine(b) - mine(a));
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
