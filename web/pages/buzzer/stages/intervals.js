/** The times when there is nothing to press: a pause, an entrance or an exit, and the end. */

import { consoleKeys } from "../../../device/storage.js";
import { count, money, whoWins } from "../../../lib/format.js";
import { describe } from "../../../lib/news.js";
import { resultIsOut } from "../../../lib/stages.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { Avatar } from "../../../ui/players/avatar.js";
import { html } from "../../../vendor/preact.js";
import { HostButton } from "../hosting.js";

/** @import { NewsEvent, View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/**
 * What a player sees during a pause. The server gives a notice when the pause is its own, as it is after a restart.
 * @param {SeatProps} props
 */
export const Paused = ({ view }) => html`
  <div class="scene interval" role="status">
    <h2>Paused</h2>
    <p class="muted">
      ${view.room.notice || "The console has stopped the clock. Whatever was interrupted starts again."}
    </p>
  </div>
`;

/**
 * The player's own entrance, elimination or return.
 * @param {{view: View, event: NewsEvent}} props
 */
export function OwnEvent({ view, event }) {
  const [title, advice] = meaning(view, event);
  return html`
    <div class="interval moment" data-kind=${event.kind} role="status">
      <h2>${title}</h2>
      <p><b>${describe(view, event)?.detail}</b></p>
      <p>${advice}</p>
    </div>
  `;
}

/**
 * @param {View} view
 * @param {NewsEvent} event
 */
function meaning({ me, settings }, { kind }) {
  if (kind !== "elimination")
    return [kind === "saved" ? "You're saved!" : "You're in!", "From now on, every buzz counts."];
  if (me?.entry !== undefined) {
    const when = count(me.enters_in ?? 0, "clue");
    return [
      "Out, for now",
      `Revival: you rejoin the queue as number ${me.draw}, and walk in with ${money(me.entry)} after ${when}.`,
    ];
  }
  const spent = settings.revival ? "You have no revival left. " : "";
  return ["You're out", `${spent}You can still buzz for your time, and object.`];
}

/** @param {SeatProps} props */
export function Finish({ seat, view }) {
  const { stage, players = {}, ruling } = view;
  if (!resultIsOut(view, useTimeAt(seat.connection.clock, [stage.opens]))) {
    return html`<div class="scene interval finish"><h2 role="status">The result is coming…</h2></div>`;
  }
  return html`
    <div class="scene interval finish">
      <div class="faces">${stage.winners?.map((winner) => html`<${Avatar} player=${players[winner]} />`)}</div>
      <h2 role="status">${result(view)}</h2>
      ${
        stage.name === "closing"
          ? html`
              <p class="last-call">
                <${Countdown} stage=${stage} clock=${seat.connection.clock} />Unless${" "}
                ${ruling?.manner === "write_in" ? "a" : "the last"} ruling is overturned
              </p>
            `
          : html`
              <p class="last-call">
                <a class="button primary" href=${stage.standings}>See the standings</a>
                ${consoleKeys.get(seat.code) ? html`<${HostButton} seat=${seat} event="play_again">Play again<//>` : html`<a class="button" href="/">New match</a>`}
              </p>
              <p>If the room plays again, you keep your seat.</p>
            `
      }
    </div>
  `;
}

/** @param {View} view */
function result(view) {
  const { winners = [] } = view.stage;
  if (view.me && winners.includes(view.me.player)) return winners.length > 1 ? "You share the win!" : "You win!";
  return whoWins(view) || "The match is over";
}
