/** The dialog in which players take a seat on this device, or leave it. */

import { post, Refused, roomPath } from "../../../device/net/api.js";
import { rosterOf } from "../../../device/net/leagues.js";
import { ownSeatRequest } from "../../../device/storage.js";
import { askInDialog } from "../../../ui/dialog.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useLoaded, useObserved, useRequest } from "../../../ui/hooks.js";
import { notices } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { MOST_SEATS } from "../device.js";
import { asHost } from "../hosting.js";
import { keyLabel } from "./keys.js";
import { Names } from "./roster.js";
import { failureOf, SeatBack } from "./seat-back.js";
import { Key, nameAt } from "./tabs.js";

/** @import { Device } from "../device.js" */
/** @import { Seat } from "../seat.js" */
/** @import { Person } from "./roster.js" */
/** @import { Wanted } from "./seat-back.js" */
/** @typedef {{device: Device, gamepad?: number, onClose: () => void}} Props */

const ADD = "Add a player on this device";
export const FULL = "This device has four players, which is the most that it can hold. Use another device.";

/**
 * What to tell the others of a seat that has gone. One that never connected was another evening's.
 * @param {Seat} seat
 */
export function farewell(seat) {
  const { view, refusal } = seat.connection;
  const why = refusal && !seat.leaving ? `: ${refusal.message}` : " has left this device.";
  return view && nameAt(seat) + why;
}

/**
 * @param {Device} device
 * @param {number} [gamepad] The gamepad that a new player will have.
 */
export async function openPlayers(device, gamepad) {
  const earlier = ownSeatRequest.get(device.code)?.key;
  await askInDialog(
    "Players on this device",
    (close) => html`<${Players} device=${device} gamepad=${gamepad} onClose=${() => close()} />`,
  );
  // A request for a seat outlasts the dialog, which must close for the others here to play, or to allow it.
  const asked = ownSeatRequest.get(device.code);
  if (!asked || asked.key === earlier) return;
  const failure = (await failureOf(asked.key)) ?? (device.seats.length < MOST_SEATS ? undefined : FULL);
  if (failure) notices.post(`${asked.name}: ${failure}`);
  else welcome(device, asked, gamepad);
}

/**
 * Seat a player, and tell them how to buzz.
 * @param {Device} device
 * @param {{name: string, key: string}} player
 * @param {number} [gamepad]
 */
function welcome(device, { name, key }, gamepad) {
  const seat = device.sit(key, gamepad);
  const control = gamepad === undefined ? `the ${keyLabel(seat)} key` : "the gamepad";
  // The room's screen shows no name that the host has yet to approve.
  const who = device.screen?.view?.settings.approve_names ? "The new player" : name;
  notices.post(`${who} buzzes with ${control}${device.screen ? "" : ", or their part of the screen"}.`);
}

/** @param {{device: Device, children?: unknown}} props `children` is a shorter label. */
export const AddPlayer = ({ device, children }) => html`
  <button type="button" class="add-player" aria-label=${ADD} title=${ADD} onClick=${() => openPlayers(device)}>
    ${children ?? ADD}
  </button>
`;

/** @param {Props} props */
function Players({ device, gamepad, onClose }) {
  const stage = useObserved(device).due?.connection.view?.stage;
  // It gives way to a turn that has money on it.
  const turn = stage?.name === "pick" ? undefined : stage?.id;
  const [turnAtFirst] = useState(turn);
  useLayoutEffect(() => void (turn !== undefined && turn !== turnAtFirst && queueMicrotask(onClose)), [turn]);
  return html`
    <div class="device-players">
      ${
        device.seats.length < MOST_SEATS
          ? html`<${Newcomer} device=${device} gamepad=${gamepad} onClose=${onClose} />`
          : html`<p role="alert">${FULL}</p>`
      }
      ${
        device.shared &&
        html`<ul>
          ${device.seats.map((seat) => html`<${Holder} key=${seat.key} seat=${seat} />`)}
        </ul>`
      }
      <form method="dialog" class="controls"><button>Close</button></form>
    </div>
  `;
}

/** @param {{seat: Seat}} props */
function Holder({ seat }) {
  const { device } = seat;
  const [leaving, setLeaving] = useState(false);
  const name = nameAt(seat);
  if (leaving) {
    const outcome =
      seat.connection.view?.stage.name === "lobby"
        ? "gives up the seat, and can join again on any device."
        : "keeps the seat and its score, and can ask for it by name on any device.";
    return html`
      <li>
        <p role="status"><bdi>${name}</bdi> ${outcome}</p>
        <button type="button" onClick=${() => setLeaving(false)}>Stay</button>
        <button type="button" class="danger" onClick=${() => device.leave(seat)}>Leave this device</button>
      </li>
    `;
  }
  return html`
    <li data-place=${seat.place}>
      <bdi class="clipped">${name}</bdi>
      <${Key} seat=${seat} />
      ${seat.gamepad !== undefined && html`<button type="button" onClick=${() => device.giveGamepad(seat, undefined)}>Free the pad</button>`}
      <button type="button" aria-label="${name} leaves" onClick=${() => setLeaving(true)}>Leave</button>
    </li>
  `;
}

/**
 * The browser's own name and league key are neither sent nor replaced, since they are its owner's.
 * @param {Props} props
 */
function Newcomer({ device, gamepad, onClose }) {
  const { code } = device;
  const { room, players = {} } = (device.screen ?? device.shown?.connection)?.view ?? {};
  const { value: roster } = useLoaded(async () => room?.league && rosterOf(code, room.league.code));
  const [name, setName] = useState("");
  const [wanted, setWanted] = useState(/** @type {Wanted | undefined} */ (undefined));
  const { busy, words, run } = useRequest();
  // A gamepad cannot type.
  const standIn = gamepad === undefined ? "" : `Player ${Object.keys(players).length + 1}`;

  /** @type {(key: string, called: string) => void} */
  function sit(key, called) {
    welcome(device, { name: called, key }, gamepad);
    onClose();
  }

  /** @param {Person} [person] */
  async function join(person) {
    const called = person?.name ?? (name.trim() || standIn);
    try {
      const { key } = await post(
        `${roomPath(code)}/players`,
        person ? { person: person.id } : { name: called },
        device.screen ? {} : asHost(code), // Anyone may walk up to the room's screen.
      );
      sit(key, called);
    } catch (error) {
      const isHere = device.seats.some((seat) => nameAt(seat).toLowerCase() === called.toLowerCase());
      if (!(error instanceof Refused && error.seat) || isHere) throw error;
      setWanted({ name: called, seat: error.seat });
    }
  }
  const joinAs = (/** @type {Person | undefined} */ person) => busy || run(() => join(person));

  if (wanted) {
    const onSeated = (/** @type {string} */ key) => sit(key, wanted.name);
    return html`<${SeatBack} wanted=${wanted} onSeated=${onSeated} onLeave=${() => setWanted(undefined)} />`;
  }
  return html`
    <p class="muted">Up to four can play here. Each has a key to buzz with, and all share the microphone.</p>
    <form class="typing" onSubmit=${submitting(() => joinAs(undefined))}>
      <${TextBox}
        aria-label="The new player's name"
        placeholder=${standIn || "The new player's name"}
        value=${name}
        onText=${setName}
        limit=${20}
        required=${!standIn}
        enterkeyhint="go"
      />
      <button class="primary" aria-busy=${busy}>Add</button>
    </form>
    <p class="bad" role="alert" hidden=${!words}>${words}</p>
    ${roster && roster.people.length > 0 && html`<${Names} people=${roster.people} onTap=${joinAs} />`}
  `;
}
