/** What a console can do for one player, or to them. */

import { renewSeatKey } from "../../../device/net/api.js";
import { money, readDollars } from "../../../lib/format.js";
import { Dialog, Question } from "../../../ui/dialog.js";
import { TextBox } from "../../../ui/forms.js";
import { CopyLink, useSharedAddress } from "../../../ui/invite/share.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { Player, View } from "../../../lib/view.js" */
/** @typedef {(refusal: string) => void} Refuse */

const MOST_ADJUSTED = 999_999;

/** @param {{view: View, id: string, player: Player, connection: Connection, consoleKey: string, onClose: () => void}} props */
export function Seat({ view, id, player, connection, consoleKey, onClose }) {
  const [refusal, refuse] = useState("");
  const [asking, setAsking] = useState(false);
  const over = view.stage.name === "over";

  /** Send a move, and show a refusal here. The page's own strip for refusals is behind the dialog. */
  async function send(/** @type {string} */ event, details = {}) {
    const { error } = await connection.send(event, { player: id, ...details });
    refuse(error?.message ?? "");
    return !error;
  }

  return html`
    <${Dialog} title=${player.name} onClose=${onClose}>
      <${Adjustment}
        score=${player.status === "ring" && !over ? (player.score ?? 0) : undefined}
        send=${send}
        refuse=${refuse}
      />
      ${!player.robot && html`<${SeatLink} code=${view.room.code} id=${id} consoleKey=${consoleKey} refuse=${refuse} />`}
      <p class="refusal" role="alert">${refusal}</p>
      <form method="dialog" class="controls">
        <button autofocus>Close</button>
        <button type="button" class="danger" disabled=${over} onClick=${() => setAsking(true)}>Remove</button>
      </form>
    <//>
    ${
      asking &&
      html`
        <${Question}
          title="Remove ${player.name}?"
          no="Keep them"
          yes="Remove them"
          onYes=${() => send("remove")}
          onClose=${() => setAsking(false)}
        >
          They lose their seat, and nobody is credited.
        <//>
      `
    }
  `;
}

/** @param {{score: number | undefined, send: (event: string, details: object) => Promise<boolean>, refuse: Refuse}} props */
function Adjustment({ score, send, refuse }) {
  const [typed, setTyped] = useState("");
  const [busy, setBusy] = useState(false);
  const barred = score === undefined;

  /** @param {1 | -1} sign */
  async function adjust(sign) {
    if (busy) return;
    const dollars = readDollars(typed);
    if (!dollars || dollars > MOST_ADJUSTED)
      return refuse("Type whole dollars, such as 200, then add them or take them away.");
    setBusy(true);
    if (await send("adjust", { amount: sign * dollars })) setTyped("");
    setBusy(false);
  }

  return html`
    <div>
      <h3>Adjust the score</h3>
      <p class="muted" role="status">
        ${barred ? "Only a score that is in play can be adjusted." : `It is now ${money(score)}.`}
      </p>
      <div class="controls">
        <${TextBox}
          aria-label="Dollars"
          placeholder="Dollars"
          inputmode="numeric"
          disabled=${barred}
          value=${typed}
          onText=${setTyped}
        />
        <button disabled=${barred} onClick=${() => adjust(1)}>Add</button>
        <button disabled=${barred} onClick=${() => adjust(-1)}>Take away</button>
      </div>
    </div>
  `;
}

/** @param {{code: string, id: string, consoleKey: string, refuse: Refuse}} props */
function SeatLink({ code, id, consoleKey, refuse }) {
  const { origin } = useSharedAddress();
  const [key, setKey] = useState("");
  const [busy, setBusy] = useState(false);

  async function renew() {
    setBusy(true);
    refuse("");
    await renewSeatKey(code, id, consoleKey).then(
      (seat) => setKey(seat.key),
      (error) => refuse(error.message),
    );
    setBusy(false);
  }

  return html`
    <div>
      <h3>Lost their device?</h3>
      <p class="muted">Send them a link to this seat, and nobody else. Their old device loses it at once.</p>
      <div class="controls">
        ${
          key
            ? html`<${CopyLink} label="Seat link" name="seat" link="${origin}/play/${code}#seat=${key}" />`
            : html`<button disabled=${busy} onClick=${renew}>Make a link to this seat</button>`
        }
      </div>
    </div>
  `;
}
