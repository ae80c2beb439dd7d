/** Answers on which a room or a console overruled Mike. */

import { count } from "../../lib/format.js";
import { useRequest } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { ask, useListing } from "./api.js";
import { Outcome } from "./parts.js";

/**
 * @typedef {"accept" | "reject"} Into
 * @typedef {Record<"id" | "category" | "clue" | "response" | "form", string>
 *   & {suggests: Into, times: number, listed: Into | null}
 *   & Record<"in_library" | "exact" | "is_response" | "is_wrong_choice", boolean>} Suggested
 */

const STANDING = { accept: "The clue now accepts it.", reject: "The clue now rejects it." };
const OWN_RESPONSE = "That is the response itself, so Mike takes it. If it is wrong, correct the clue.";
const WRONG_CHOICE = "That names another of the choices, so Mike refuses it. If it is right, correct the clue.";

/** @param {{suggestion: Suggested, onAdopted: () => Promise<void>}} props */
function Suggestion({ suggestion, onAdopted }) {
  const {
    category,
    clue,
    response,
    form,
    suggests,
    times,
    listed,
    exact,
    in_library: inLibrary,
    is_response: isResponse,
    is_wrong_choice: isWrongChoice,
  } = suggestion;
  const change = useRequest();
  const obstacle = isResponse ? OWN_RESPONSE : isWrongChoice ? WRONG_CHOICE : "";
  const standing = obstacle || (listed ? STANDING[listed] : "");
  const loosens = exact && suggests === "accept" && !listed;

  /** @param {Into} into */
  async function adopt(into) {
    await ask("POST", "adopt", { clue, response, form, into });
    await onAdopted();
  }

  /**
   * @param {Into} into
   * @param {string} label
   */
  const button = (into, label) => html`
    <button
      class=${into === suggests && !listed && !loosens && !obstacle ? "primary" : ""}
      aria-label="${label} ${form}"
      disabled=${change.busy || listed === into || !inLibrary || Boolean(obstacle)}
      onClick=${() => change.run(() => adopt(into))}
    >
      ${label}
    </button>
  `;

  return html`
    <li class="panel stack">
      <div>
        <p class="eyebrow">${category}</p>
        <p>${clue}</p>
        <p class="muted">Response: ${response}</p>
      </div>
      <p>
        Mike was overruled on <strong>“${form}”</strong>: it was judged${" "}
        ${suggests === "accept" ? "right" : "wrong"} ${times === 1 ? "once" : count(times, "time")}.
      </p>
      ${loosens && html`<p class="warning">This clue asks for exact spelling. Accept only if that is a right spelling too.</p>`}
      <div class="row halves">${button("accept", "Accept")}${button("reject", "Reject")}</div>
      <${Outcome}
        words=${inLibrary ? change.words || standing : "This clue is not in the library now."}
        failed=${change.failed || !inLibrary || Boolean(obstacle)}
      />
    </li>
  `;
}

export function Suggestions() {
  const { value, error, reload } = useListing("suggestions");
  /** @type {Suggested[] | undefined} Where Mike heard nothing, there is nothing to adopt. */
  const worded = value?.suggestions.filter((/** @type {Suggested} */ { form }) => form);
  return html`
    <section class="stack" aria-labelledby="suggestions">
      <h2 id="suggestions">Suggestions</h2>
      <p class="muted">
        When a room or a console reverses a ruling, the words come here. Adopt them, and Mike will know next time.
      </p>
      <ul class="cards">
        ${worded?.map((each) => html`<${Suggestion} key=${each.id} suggestion=${each} onAdopted=${reload} />`)}
      </ul>
      <${Outcome}
        words=${error || (!worded ? "Looking…" : worded.length ? "" : "There are none yet.")}
        failed=${Boolean(error)}
      />
    </section>
  `;
}
