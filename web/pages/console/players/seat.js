/** What a console can do for one player, or to them. */

import { renewSeatKey } from "../../../device/net/api.js";
import { money, readDollars } from "../../../lib/format.js";
import { Placing } from "../../../match/room/arranging.js";
import { Dialog, isConfirmed } from "../../../ui/dialog.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useRequest } from "../../../ui/hooks.js";
import { CopyLink, useSharedAddress } from "../../../ui/invite.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { Message, Player, View } from "../../../lib/protocol.js" */
/** @typedef {(refusal: string) => void} Refuse */

const MOST_ADJUSTED = 999_999;

/**
 * Sending moves from a dialog, which shows their refusals itself: the page's strip for them is behind it.
 * @param {Connection} connection
 */
export function useDialogMoves(connection) {
  const [refusal, refuse] = useState("");
  async function send(/** @type {Message} */ ...message) {
    const { error } = await connection.send(...message);
    refuse(error?.message ?? "");
    return !error;
  }
  return { refusal, refuse, send };
}

/** @param {{view: View, id: string, player: Player, connection: Connection, consoleKey: string, onClose: () => void}} props */
export function Seat({ view, id, player, connection, consoleKey, onClose }) {
  const { refusal, refuse, send } = useDialogMoves(connection);
  const over = view.stage.name === "over";
  // In the last call, someone who has just gone out may be brought back. The server knows who.
  const adjustable = view.stage.name === "closing" ? !player.removed : player.status === "ring" && !over;

  /** A host may have many to move, so the dialog makes way for the next. */
  async function place(/** @type {Message} */ ...message) {
    // Closing gives the focus back to where it was, and calls `onClose`.
    if (await send(...message))
      /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
  }

  async function remove() {
    const [title, text] = [
      `Remove ${player.name}?`,
      `They lose their seat, and ${player.team ? "their team keeps its score" : "nobody is credited"}.`,
    ];
    if (await isConfirmed({ title, text, no: "Keep them", yes: "Remove them" })) send("remove", { player: id });
  }

  return html`
    <${Dialog} title=${player.name} onClose=${onClose}>
      ${view.teams && !player.robot && html`<p class="muted">${deviceInWords(view, player)}</p>`}
      ${view.teams && html`<${Placing} view=${view} id=${id} send=${place} />`}
      ${
        !player.robot &&
        html`<${Junior}
          view=${view}
          player=${player}
          onMark=${(/** @type {boolean} */ junior) => send("set_junior", { player: id, junior })}
        />`
      }
      ${
        !player.team &&
        html`<${Adjustment}
          score=${adjustable ? player.score : undefined}
          onAdjust=${(/** @type {number} */ amount) => send("adjust", { player: id, amount })}
          refuse=${refuse}
        />`
      }
      ${!player.robot && html`<${Naming} id=${id} player=${player} send=${send} />`}
      ${!player.robot && html`<${SeatLink} code=${view.room.code} id=${id} consoleKey=${consoleKey} refuse=${refuse} />`}
      <p class="refusal" role="alert">${refusal}</p>
      <form method="dialog" class="controls">
        <button autofocus>Close</button>
        <button type="button" class="danger" disabled=${over} onClick=${remove}>Remove</button>
      </form>
    <//>
  `;
}

/**
 * What the table of players shows of a device, for which the list of teams has no room.
 * @type {(view: View, player: Player) => string}
 */
function deviceInWords({ room }, { online, sound, microphone = "unknown" }) {
  const hearing = { unknown: "is untried", working: "works", unavailable: "is missing, so they type" }[microphone];
  return online
    ? `Sound is ${room.screen_speaks ? "from the screen" : sound ? "on" : "off"}. The microphone ${hearing}.`
    : "Not connected.";
}

/** @param {{id: string, player: Player, send: (...message: Message) => unknown}} props */
function Naming({ id, player, send }) {
  const [name, setName] = useState(player.name);
  const [respelling, setRespelling] = useState(player.respelling ?? "");
  return html`
    <details>
      <summary>Mend the name</summary>
      <form class="naming" onSubmit=${submitting(() => send("rename", { player: id, name, respelling }))}>
        <${TextBox} aria-label="Name" value=${name} onText=${setName} limit=${20} required />
        <${TextBox}
          aria-label="How it sounds"
          placeholder="How it sounds"
          value=${respelling}
          onText=${setRespelling}
          limit=${40}
        />
        <button>Save</button>
      </form>
    </details>
  `;
}

/** @param {{view: View, player: Player, onMark: (junior: boolean) => unknown}} props */
const Junior = ({ view: { clue }, player: { junior }, onMark }) => html`
  <div>
    <h3>Junior</h3>
    <p class="muted">
      A junior has a head start and more time, is not fined for a miss, and needs no question. Everyone sees the mark.
      It can change between clues.
    </p>
    <div class="controls">
      <button disabled=${Boolean(clue)} onClick=${() => onMark(!junior)}>
        ${junior ? "No longer a junior" : "Mark as a junior"}
      </button>
    </div>
  </div>
`;

/** @param {{score: number | undefined, onAdjust: (amount: number) => Promise<boolean>, refuse: Refuse}} props */
export function Adjustment({ score, onAdjust, refuse }) {
  const [typed, setTyped] = useState("");
  const { busy, run } = useRequest();
  const barred = score === undefined;

  /** @param {1 | -1} sign */
  function adjust(sign) {
    if (busy) return;
    const dollars = readDollars(typed);
    if (!dollars || dollars > MOST_ADJUSTED)
      return refuse("Type whole dollars, such as 200, then add them or take them away.");
    run(() => onAdjust(sign * dollars).then((taken) => (taken ? setTyped("") : undefined)));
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
  const { busy, run } = useRequest();

  function renew() {
    refuse("");
    return renewSeatKey(code, id, consoleKey).then(
      (seat) => setKey(seat.key),
      (error) => refuse(error.message),
    );
  }

  return html`
    <div>
      <h3>Lost their device?</h3>
      <p class="muted">Send them a link to this seat, and nobody else. Their old device loses it at once.</p>
      <div class="controls">
        ${
          key
            ? html`<${CopyLink} label="Seat link" name="seat" link="${origin}/play/${code}#seat=${key}" />`
            : html`<button disabled=${busy} onClick=${() => run(renew)}>Make a link to this seat</button>`
        }
      </div>
    </div>
  `;
}
