/** How long a match is likely to last, for the field and the settings as they stand. */

import { post } from "../../../device/net/api.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";

/** @import { Form } from "./choices.js" */
/** @typedef {{minutes: number, low: number, high: number, clues: number}} Estimate */

const TYPING_MS = 400;

/** @param {{form: Form, estimate?: Estimate}} props */
export function ExpectedLength({ form, estimate }) {
  const { fewest_players: fewest, most_players: most } = form.sizes;
  const players = Number(form.players);
  const misfit = form.players.trim() !== "" && !(Number.isInteger(players) && players >= fewest && players <= most);
  return html`
    <div class="length">
      <label for="players">How many players?</label>
      <input
        id="players"
        inputmode="numeric"
        autocomplete="off"
        placeholder="${fewest}–${most}"
        value=${form.players}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => form.expect(target.value)}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
      />
      <p role="status">
        ${misfit ? `${form.game.title} is for ${fewest} to ${most} players.` : estimate && inWords(estimate)}
      </p>
    </div>
  `;
}

/**
 * The answer to this very question, once it has come. It is only a guide, so a failure says nothing.
 * @param {Form} form
 */
export function useEstimate(form) {
  const question = { preset: form.preset, settings: form.changes, players: Number(form.players) };
  const asked = JSON.stringify(question);
  const [reply, setReply] = useState(/** @type {{asked?: string, estimate?: Estimate}} */ ({}));
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const estimate = await post("/api/estimate", question).catch(() => undefined);
      if (wanted) setReply({ asked, estimate });
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return reply.asked === asked ? reply.estimate : undefined;
}

/** @param {Estimate} estimate */
function inWords({ minutes, low, high, clues }) {
  const whole = (/** @type {number} */ number) => Math.max(1, Math.round(number));
  return html`
    <b>About ${whole(minutes)} min</b>${" "}
    <small class="muted">Usually ${whole(low)} to ${whole(high)}; around ${whole(clues)} clues</small>
  `;
}
