/** The names that wait for the host's approval, on the console or on the host's own buzzer. */

import { background } from "../../lib/format.js";
import { submitting, TextBox } from "../../ui/forms.js";
import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";

/** @import { Send } from "../../device/net/connection.js" */
/** @import { Applicant, View } from "../../lib/protocol.js" */

/** @param {{view: View, send: Send}} props `send` speaks as the console. */
export function Applicants({ view: { applicants = [] }, send }) {
  // Each is named, so that one who arrives after the tap is not let in unread.
  const letAllIn = () => applicants.forEach(({ player }) => send("let_in", { player }));
  return html`
    <div class="applicants" role="group" aria-label="Names to approve">
      <div class="heading">
        <h2>Names to approve (${applicants.length})</h2>
        <button
          type="button"
          class="primary"
          disabled=${!applicants.length}
          data-subject=${applicants.at(-1)?.player}
          onClick=${letAllIn}
        >
          Let all in
        </button>
      </div>
      ${!applicants.length && html`<p class="muted">Nobody is waiting. Only you see a name until you let it in.</p>`}
      <ul>
        ${applicants.map((applicant) => html`<${Row} key=${applicant.player} applicant=${applicant} send=${send} />`)}
      </ul>
    </div>
  `;
}

/** @param {{applicant: Applicant, send: Send}} props */
function Row({ applicant, send }) {
  const { player, name, online, returning } = applicant;
  const [mended, setMended] = useState(/** @type {string | undefined} */ (undefined));
  const mending = mended !== undefined;
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => box.current?.select(), [mending]);
  const notes = [background(applicant), returning && "On the league's roster", !online && "Not connected"];
  return html`
    <li>
      <form onSubmit=${submitting(() => send("let_in", { player, name: mended }))}>
        ${
          mending
            ? html`<${TextBox} box=${box} aria-label="Name" value=${mended} onText=${setMended} limit=${20} required />`
            : html`<p>
                <b><bdi>${name}</bdi></b> <small class="muted">${notes.filter(Boolean).join(" · ")}</small>
              </p>`
        }
        <button
          type="button"
          aria-label="${mending ? "Undo" : "Mend"} ${name}"
          disabled=${returning}
          onClick=${() => setMended(mending ? undefined : name)}
        >
          ${mending ? "Undo" : "Mend"}
        </button>
        <button type="button" aria-label="Refuse ${name}" onClick=${() => send("turn_away", { player })}>Refuse</button>
        <button aria-label="Let in ${name}">Let in</button>
      </form>
    </li>
  `;
}
