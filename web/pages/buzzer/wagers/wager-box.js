/** Setting a wager by hand. Whether a sum is allowed is for the server to say. */

import { change, money } from "../../../lib/format.js";
import { useAutofocus } from "../../../ui/seat/keyboard.js";
import { html } from "../../../vendor/preact.js";

/** @import { Limits } from "../../../lib/view.js" */

/** Where any number of dollars is allowed, the buttons still move by a useful sum. */
const LEAST_STRIDE = 100;

/**
 * The whole dollars in "1200" or "$1,200", and none in anything else.
 * @param {string} text
 */
export function amountIn(text) {
  const [, digits] = text.normalize("NFKC").match(/^\s*\$?\s*(\d+|\d{1,3}(?:[, ]\d{3})+)\s*$/) ?? [];
  return digits ? Number(digits.replace(/\D/g, "")) : undefined;
}

/** @param {{text: string, limits: Limits, score?: number, onChange: (text: string) => void}} props */
export function WagerBox({ text, limits: { least, most, step }, score, onChange }) {
  const box = useAutofocus(false, []);
  const stride = Math.ceil(LEAST_STRIDE / step) * step;
  const strides = (amountIn(text) ?? 0) / stride;
  /** @type {[string, number][]} */
  const choices = [
    [money(least), least],
    [change(-stride), (Math.ceil(strides) - 1) * stride],
    [change(stride), (Math.floor(strides) + 1) * stride],
    [most === score ? "All of it" : "The most", most],
  ];
  const choose = (/** @type {number} */ amount) => onChange(String(Math.max(least, Math.min(amount, most))));
  return html`
    <div class="quick" role="group" aria-label="Quick choices">
      ${choices.map(([label, amount]) => html`<button type="button" onClick=${() => choose(amount)}>${label}</button>`)}
    </div>
    <div class="typing">
      <input
        ref=${box}
        aria-label="Your wager"
        placeholder="Dollars"
        value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.value.trimStart())}
        inputmode="numeric"
        maxlength="12"
        autocomplete="off"
        enterkeyhint="done"
      />
      <button class="primary" disabled=${!text}>Confirm</button>
    </div>
  `;
}
