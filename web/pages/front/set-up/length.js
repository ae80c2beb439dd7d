/** How long a match is likely to last, for the field and the settings as they stand. */

import { post } from "../../../device/net/api.js";
import { TextBox } from "../../../ui/forms.js";
import { useDebounced } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";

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
      <${TextBox}
        id="players"
        inputmode="numeric"
        placeholder="${fewest}–${most}"
        value=${form.players}
        onText=${form.expect}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
      />
      <p role="status">
        ${misfit ? `${form.game.title} is for ${fewest} to ${most} players.` : estimate && inWords(estimate)}
      </p>
    </div>
  `;
}

/**
 * The estimate for the form as it stands, once it has come. It is only a guide, so a failure says nothing.
 * @param {Form} form
 * @returns {Estimate | undefined}
 */
export function useEstimate(form) {
  const question = { preset: form.preset, settings: form.changes, players: Number(form.players) };
  const { value, fresh } = useDebounced(TYPING_MS, question, (body) => post("/api/estimate", body));
  return fresh ? value : undefined;
}

/** @param {Estimate} estimate */
function inWords({ minutes, low, high, clues }) {
  const whole = (/** @type {number} */ number) => Math.max(1, Math.round(number));
  return html`
    <b>About ${whole(minutes)} min</b>${" "}
    <small class="muted">Usually ${whole(low)} to ${whole(high)}; around ${whole(clues)} clues</small>
  `;
}
