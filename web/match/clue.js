/** What a clue asks: its text, its choices, and its picture or the sign of its sound. */

import { Fit } from "../ui/fit.js";
import { html, useState } from "../vendor/preact.js";

/** @import { Choice, Clue } from "../lib/protocol.js" */

const MOST_IN_TWO_COLUMNS = 6;

/**
 * A clue, as large as fits. It is empty until `shown`, so that nobody reads ahead of the room.
 * @param {{clue: Clue, shown: boolean, silent?: boolean, onEnlarge?: () => void}} props `silent` is for a device that
 *   should be playing sound and is not. With `onEnlarge`, the picture can be tapped.
 */
export function ClueBody({ clue, shown, silent, onEnlarge }) {
  const { text, choices, picture, sound, lacks_media } = shown ? clue : /** @type {Partial<Clue>} */ ({});
  const listen = silent ? "♪ Turn your sound on to hear this clue" : "♪ Listen";
  const mark = sound ? listen : lacks_media && "Its picture or sound is missing";
  return html`
    <div class="clue-text">
      <div class="clue-parts">
        ${picture && html`<${Picture} key=${picture} address=${picture} onEnlarge=${onEnlarge} />`}
        <${Fit}>
          ${text}${mark && html`<small class="clue-mark">${mark}</small>`}
          ${
            choices &&
            html`<ol class="options" style=${columnsFor(choices)} aria-label="Choices">
              ${choices.map((choice) => html`<li><${Lettered} choice=${choice} /></li>`)}
            </ol>`
          }
        <//>
      </div>
    </div>
  `;
}

/**
 * The choices as buttons, for the player who is answering. They take up their space even while `hidden`.
 * @param {{choices: Choice[], hidden: boolean, chosen: string, onChoose: (text: string) => void}} props
 */
export const ChoiceButtons = ({ choices, hidden, chosen, onChoose }) => html`
  <div class="options" data-hidden=${String(hidden)} style=${columnsFor(choices)} role="group" aria-label="Choices">
    ${choices.map(
      (choice) => html`
        <button type="button" aria-pressed=${choice.text === chosen} onClick=${() => onChoose(choice.text)}>
          <${Fit}><${Lettered} choice=${choice} /><//>
        </button>
      `,
    )}
  </div>
`;

/**
 * A clue's or a ruling's response, after its letter if it has one.
 * @param {{response?: string, choices?: Choice[]}} of
 */
export function responseOf({ response, choices }) {
  const letter = choices?.find(({ text }) => text === response)?.letter;
  return letter ? `${letter}: ${response}` : response;
}

/** @param {Choice[]} choices */
const columnsFor = ({ length }) => ({ "--columns": length > MOST_IN_TWO_COLUMNS ? 3 : 2 });

/** @param {{choice: Choice}} props */
const Lettered = ({ choice: { letter, text } }) => html`${letter && html`<b>${letter}</b>${" "}`}<bdi>${text}</bdi>`;

/**
 * Its description is the same for every clue, since a true one would be the response.
 * @param {{address: string, onEnlarge?: () => void}} props
 */
function Picture({ address, onEnlarge }) {
  const [state, setState] = useState("loading");
  return html`
    <figure class="clue-picture" data-state=${state}>
      <img
        src=${address}
        alt="The clue's picture"
        draggable=${false}
        onLoad=${() => setState("loaded")}
        onError=${() => setState("failed")}
      />
      ${
        state !== "loaded" &&
        html`<figcaption>
          ${state === "failed" ? "The picture could not be loaded." : "Loading the picture…"}
        </figcaption>`
      }
      ${
        state === "loaded" &&
        onEnlarge &&
        html`<button type="button" class="enlarge" aria-label="Enlarge the picture" onClick=${onEnlarge}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M14 4h6v6m0-6l-6 6M10 20H4v-6m0 6l6-6" />
          </svg>
        </button>`
      }
    </figure>
  `;
}
