/** The way to the speech check during a match, for a player who came late or whose recogniser has failed. */

import { isMyTurn } from "../../../lib/stages.js";
import { Dialog } from "../../../ui/dialog.js";
import { notices } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { SpeechStep } from "../check/speech.js";

/** @import { Result } from "../check/check.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function SpeechSwitch({ seat, view }) {
  const { kind, choice, reason } = seat.recogniser;
  const [open, setOpen] = useState(false);
  // A turn needs the microphone, and the whole screen.
  const needed = isMyTurn(view);
  useLayoutEffect(() => setOpen(false), [needed]);
  useLayoutEffect(() => {
    if (reason && choice !== "typing" && !open) notices.post(`${reason} Type for now, or tap the microphone.`);
  }, [reason]);

  /** @param {Result} result */
  function finish({ words }) {
    setOpen(false);
    notices.post(words);
  }
  return html`
    <button
      type="button"
      class="sound speech"
      aria-label=${kind ? "Speech is on: change" : "Speech is off: change"}
      disabled=${needed}
      onClick=${() => setOpen(true)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-3 5a6 6 0 0 0 12 0m-6 6v4${kind ? "" : "M4 3l16 18"}" />
      </svg>
    </button>
    ${
      open &&
      html`
        <${Dialog} title="How Mike hears you" onClose=${() => setOpen(false)}>
          <div class="check">
            <div class="step"><${SpeechStep} seat=${seat} view=${view} onDone=${finish} /></div>
          </div>
          <form method="dialog" class="controls"><button>Close</button></form>
        <//>
      `
    }
  `;
}
