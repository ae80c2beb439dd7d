import { Fit } from "../ui/fit.js";
import { useTimeAt } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

/** @import { Clock } from "../device/net/clock.js" */
/** @import { View } from "../lib/view.js" */

const LINGER_MS = 1500;

/**
 * What Mike or Gene is saying, in a strip of fixed height. The read is left to the clue's own text.
 * @param {{view: View, clock: Clock}} props
 */
export function Captions({ view, clock }) {
  const cues = Object.values(view.cues ?? {}).sort((a, b) => b.at - a.at);
  const now = useTimeAt(
    clock,
    cues.flatMap(({ at, ms }) => [at, at + ms + LINGER_MS]),
  );
  const cue = cues.find(({ at }) => at <= now);
  const text = cue?.text === view.clue?.text ? "(reads the clue)" : cue?.text;
  return html`
    <div class="captions" role="log" aria-label="Captions">
      <${Fit}>${cue && now < cue.at + cue.ms + LINGER_MS && html`<b>${cue.speaker}</b> ${text}`}<//>
    </div>
  `;
}
