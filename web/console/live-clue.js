import { Captions } from "../ui/captions.js";
import { Fit } from "../ui/fit.js";
import { money } from "../ui/format.js";
import { Headline } from "../ui/headline.js";
import { useMoments } from "../ui/hooks.js";
import { html, useLayoutEffect } from "../vendor/preact.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { View } from "../device/view.js" */
/** @import { Send } from "./main.js" */

/** @type {Record<string, boolean>} */
const KEYS = { r: true, w: false };

/** @param {{view: View, clock: Clock, send: Send, seated: boolean}} props */
export function LiveClue({ view, clock, send, seated }) {
  const { stage, clue, room } = view;
  const now = useMoments(clock, [clue?.shown]);
  const answering = stage.name === "answer" && !room.paused;
  const rule = (/** @type {boolean} */ correct) => send("rule", { turn: stage.id, correct });

  useLayoutEffect(() => {
    if (!answering) return;
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      const correct = KEYS[event.key.toLowerCase()];
      const meant = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (correct === undefined || !meant || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      rule(correct);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [answering, stage.id]);

  const cost = seated
    ? "Showing it takes you out of this clue's races, and the room is told."
    : "The room is told if you show it.";
  return html`
    <section class="panel live" aria-label="Live clue">
      <${Headline} view=${view} clock=${clock} />
      <div class="clue">
        <p class="eyebrow clipped">${clue ? `${money(clue.value)} · ${clue.title}` : "No clue is live"}</p>
        <div class="clue-text"><${Fit}>${now >= (clue?.shown ?? Infinity) && clue?.text}<//></div>
      </div>
      <dl>
        <dt class="eyebrow">Heard</dt>
        <dd class="heard"><${Fit}>${stage.words}<//></dd>
        <dt class="eyebrow">Response</dt>
        <dd id="response" class=${clue?.response ? "response" : "muted cost"}><${Fit}>${clue?.response ?? cost}<//></dd>
      </dl>
      <div class="verdicts">
        <button class="right" disabled=${!answering} aria-keyshortcuts="R" onClick=${() => rule(true)}>
          Right <kbd aria-hidden="true">R</kbd>
        </button>
        <button class="danger" disabled=${!answering} aria-keyshortcuts="W" onClick=${() => rule(false)}>
          Wrong <kbd aria-hidden="true">W</kbd>
        </button>
        <button disabled=${!clue || Boolean(clue.response)} aria-describedby="response" onClick=${() => send("peek", { clue: clue?.id })}>
          Show the response
        </button>
        <button disabled=${!clue} onClick=${() => send("throw_out", { clue: clue?.id })}>Throw out this clue</button>
      </div>
      <${Captions} view=${view} clock=${clock} />
    </section>
  `;
}
