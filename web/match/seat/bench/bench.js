/** The bench: one private answer a clue from a player who is queued or out, how it was ruled, and the table. */

import { count, nameOf, ordinal } from "../../../lib/format.js";
import { Tick } from "../../../match/ruling.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox, UNAIDED } from "../../../ui/forms.js";
import { useRequest } from "../../../ui/hooks.js";
import { useRoomAboveKeyboard } from "../../../ui/input/viewport.js";
import { play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { Choose } from "../stages/parts.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

const MOST_CHARACTERS = 100;

/** @param {View} view */
export const isOnTheBench = ({ me, players }) => Boolean(me?.bench) && players?.[me?.player ?? ""]?.status !== "ring";

/**
 * The box, or what has become of the answer. The box is there before the reading, so the keyboard can be up for it.
 * @param {SeatProps} props
 */
export function Bench({ seat, view }) {
  const { me, clue, stage } = view;
  const { open, sent } = me?.bench ?? {};
  const coming = stage.name === "race" && clue?.shown === undefined;
  if (!sent && (open || coming)) return html`<${BenchForm} key=${clue?.id} seat=${seat} view=${view} />`;
  return html`
    <div class="bench closed" role="status">
      <${Fit}>
        ${sent ? html`You sent <q>${sent}</q>. You are told when the clue ends.` : "The bench is closed until the next clue."}
      <//>
    </div>
  `;
}

/** @param {SeatProps} props */
function BenchForm({ seat, view }) {
  const { me, clue, room } = view;
  const about = `${room.match}/${clue?.id}`;
  const [text, setText] = useState(seat.benchDraft?.about === about ? seat.benchDraft.text : "");
  const { busy, run } = useRequest();
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  // A phone's keyboard waits to be asked for, and somebody who is choosing in a panel keeps the focus.
  useLayoutEffect(() => {
    if (seat.device.shared) return; // The others need their keys.
    if (matchMedia("(pointer: fine)").matches && !document.activeElement?.closest("[role=group]")) box.current?.focus();
  }, []);
  useRoomAboveKeyboard();

  /** @param {string} typed */
  function type(typed) {
    seat.benchDraft = { about, text: typed };
    setText(typed);
  }

  /** @param {string} words */
  function send(words) {
    if (!clue || !words || busy) return;
    run(async () => void (await play(seat.connection, "bench_answer", { clue: clue.id, words })));
  }

  /** No answer starts with a space, so in an empty box it is still the warm-up's. @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") box.current?.blur();
    if (event.key !== " " || text || seat.device.shared) return;
    event.preventDefault();
    if (!event.repeat) seat.arming.press(event.timeStamp);
  }

  if (clue?.choices) {
    return html`<div class="bench"><${Choose} seat=${seat} view=${view} chosen="" onChoose=${send} /></div>`;
  }
  return html`
    <form class="bench typing" onSubmit=${submitting(() => send(text.trim()))}>
      <${TextBox}
        box=${box}
        aria-label="Your answer from the bench"
        placeholder="Know it? One private try"
        value=${text}
        onText=${type}
        onKeyDown=${onKey}
        limit=${MOST_CHARACTERS}
        enterkeyhint="send"
        ...${clue?.exact && UNAIDED}
      />
      <button class="primary" aria-busy=${busy} disabled=${!me?.bench?.open}>Send</button>
    </form>
  `;
}

/**
 * How this player's answer to the clue of the last ruling went, and where that leaves them.
 * @param {{view: View}} props
 */
export function BenchResult({ view: { me, ruling, bench } }) {
  const result = me?.bench?.result;
  if (!result || result.clue !== ruling?.clue) return null;
  const { words, outcome, points = 0 } = result;
  const own = bench?.find(({ player }) => player === me.player);
  const told = {
    correct: `is right: ${count(points, "point")}`,
    wrong: "is wrong, at no cost",
    thrown_out: "does not count",
  };
  return html`
    <p class="bench-result" data-outcome=${outcome} role="status">
      ${outcome !== "thrown_out" && html`<${Tick} correct=${outcome === "correct"} />`} Your${" "}
      <q>${words}</q> ${told[outcome]}
      ${own && html`<small>${ordinal(own.place)} on the bench, with ${count(own.score, "point")}</small>`}
    </p>
  `;
}

/** @param {{view: View}} props */
export const BenchTable = ({ view }) =>
  view.bench?.length
    ? html`
        <table class="bench-scores">
          <caption class="eyebrow">
            The bench
          </caption>
          <tbody>
            ${view.bench.map(
              ({ player, place, score, right, answered }) => html`
                <tr key=${player} aria-current=${player === view.me?.player}>
                  <td>${ordinal(place)}</td>
                  <th scope="row"><bdi>${nameOf(view, player)}</bdi></th>
                  <td class="muted">${right} of ${answered}</td>
                  <td class="money">${count(score, "point")}</td>
                </tr>
              `,
            )}
          </tbody>
        </table>
      `
    : null;

/** @param {SeatProps} props */
export const SkipToEnd = ({ seat }) => html`
  <button type="button" class="skip-to-end" onClick=${() => play(seat.connection, "skip_to_end")}>
    Skip to the end <small>Only robots are left</small>
  </button>
`;

export const Skipping = () => html`<div class="scene interval"><h2 role="status">Playing it out…</h2></div>`;
