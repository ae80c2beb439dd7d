/** How long a match is likely to last, for the field and the settings as they stand. */

import { post } from "../../../device/net/api.js";
import { count } from "../../../lib/format.js";
import { TextBox } from "../../../ui/forms.js";
import { useDebounced } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";
import { besidePlayers, Setting } from "./settings.js";

/** @import { Form } from "./choices.js" */
/** @import { Own } from "./own.js" */
/** @typedef {{setting: string, value: boolean | number, minutes: number}} Obstacle */
/** @typedef {{minutes: number, low: number, high: number, clues: number, clues_needed: number, clues_high: number, target?: number, obstacle?: Obstacle}} Estimate */

const TYPING_MS = 400;
/** Estimates give way to all else on a busy server. */
const PATIENCE_MS = 120_000;

/** @param {{form: Form, estimate?: Estimate, refusal: string}} props */
export function ExpectedLength({ form, estimate, refusal }) {
  const { fewest, most, mostInTeams = most } = form.sizes;
  const orInTeams = mostInTeams > most ? `, or ${mostInTeams} in teams` : "";
  const players = Number(form.players);
  const misfit = form.players.trim() !== "" && !(Number.isInteger(players) && players >= fewest && players <= most);
  const beside = besidePlayers(form.game).flatMap((name) => form.settings.filter((setting) => setting.name === name));
  return html`
    <fieldset class="length in-sight" aria-label="Players, length and commentary">
      <div class="setting">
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
          ${misfit ? `${form.game.title} is for ${fewest} to ${most} players${orInTeams}.` : estimate && inWords(estimate)}
        </p>
      </div>
      ${beside.map((setting) => html`<${Setting} key=${setting.name} ...${{ setting, form, refusal }} />`)}
    </fieldset>
  `;
}

/**
 * The setting that keeps the match from its target length, and a button to change it. It comes and goes, so it
 * belongs under the buttons that start a match, where it cannot move them.
 * @param {{form: Form, estimate?: Estimate}} props
 */
export function LengthObstacle({ form, estimate }) {
  if (!estimate?.target) return null;
  const { minutes, target, obstacle } = estimate;
  const label = form.settings.find(({ name }) => name === obstacle?.setting)?.label;
  const cause = obstacle ? html`The setting <b>${label}</b> prevents it.` : "The number of players prevents it.";
  return html`
    <div class="obstacle" role="note">
      <p>This takes about ${minutes} min, not the ${target} set as its length. ${cause}</p>
      ${obstacle && html`<${Remedy} form=${form} obstacle=${obstacle} />`}
    </div>
  `;
}

/** @param {{form: Form, obstacle: Obstacle}} props */
function Remedy({ form, obstacle: { setting, value, minutes } }) {
  const isSwitch = typeof value === "boolean";
  const change = isSwitch ? `Turn it ${value ? "on" : "off"}` : `Set it to ${value.toLocaleString("en-US")}`;
  return html`
    <button type="button" onClick=${() => form.enter(setting, isSwitch ? value : String(value))}>
      ${change}: about ${minutes} min
    </button>
  `;
}

/**
 * The estimate for the form as it stands, once it has come. It is only a guide, so a failure says nothing.
 * @param {Pick<Form, "preset" | "changes" | "players">} form
 * @param {Own} own
 * @returns {Estimate | undefined}
 */
export function useEstimate(form, own) {
  const question = { preset: form.preset, settings: form.changes, players: Number(form.players), board: sizes(own) };
  const { value, fresh } = useDebounced(TYPING_MS, question, (body) => post("/api/estimate", body, {}, PATIENCE_MS));
  return fresh ? value : undefined;
}

/**
 * The host's board as the number of clues in each column, if it has any to play.
 * @param {Own} own
 */
function sizes({ playing, isAlone }) {
  const rounds = (playing?.board.rounds ?? [])
    .map((columns) => columns.map(({ clues }) => clues.length).filter(Boolean))
    .filter((columns) => columns.length);
  return rounds.length ? { rounds, final: Boolean(playing?.board.final), only_brought: isAlone } : undefined;
}

/** @param {Estimate} estimate */
function inWords({ minutes, low, high, clues }) {
  const whole = (/** @type {number} */ number) => Math.max(1, Math.round(number));
  const usually = whole(low) < whole(high) ? `Usually ${whole(low)} to ${whole(high)}; around` : "Around";
  return html`
    <b>About ${whole(minutes)} min</b>${" "}
    <small class="muted">${usually} ${count(whole(clues), "clue")}</small>
  `;
}
