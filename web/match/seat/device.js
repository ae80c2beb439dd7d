/** The seats that one device holds. They share its speaker, microphone, clock and screen. */

import { Clock } from "../../device/net/clock.js";
import { connect } from "../../device/net/connection.js";
import { Observable } from "../../lib/observable.js";
import { isAwaited, isMyTurn, isSecret } from "../../lib/stages.js";
import { takeSeat } from "./seat.js";

/** @import { Speaker } from "../../device/audio/speaker.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Recogniser } from "../../device/speech/recogniser.js" */
/** @import { HeldSeat, HeldSeats } from "../../device/storage.js" */
/** @import { Seat } from "./seat.js" */

export const MOST_SEATS = 4;

/** @type {(seat: Seat) => boolean} Whether a seat that has gone has no more use for its key. */
export const isGivenUp = ({ connection: { refusal } }) => !refusal || ["bad_key", "unseated"].includes(refusal.code);

/** @type {(seat: Seat) => boolean} */
const isCalled = ({ connection: { view } }) => Boolean(view && isMyTurn(view));

export class Device extends Observable {
  /** @type {Seat[]} In the order of their places. */
  seats = [];
  /** @type {Seat | undefined} The seat that has uncovered its secret wager or response. */
  uncovered;
  /** @type {(seat: Seat) => void} Called once a seat has left, or the server has refused it. */
  onGone = () => {};

  /** @type {Seat | undefined} */
  #chosen;
  /** @type {Seat[]} */
  #awaited = [];
  /** @type {number | undefined} The stage in which they were awaited. */
  #turn;
  /** @type {number | undefined} The stage in which a seat was last uncovered. */
  #uncoveredIn;
  /** @type {Connection | undefined} */
  #followed;
  #store;
  #clock;

  /**
   * @param {{code: string, speaker: Speaker, recogniser: Recogniser, store: HeldSeats, screen?: Connection}} parts
   *   `screen` is given if this is the room's own screen, whose speaker follows that connection.
   */
  constructor({ code, speaker, recogniser, store, screen }) {
    super();
    this.code = code;
    this.speaker = speaker;
    this.recogniser = recogniser;
    this.screen = screen;
    this.#store = store;
    // With a clock each, the seats would arm a few milliseconds apart.
    this.#clock = screen?.clock ?? new Clock();
  }

  /** Whether others can see this screen and reach these keys, so that each seat must be named. */
  get shared() {
    return this.seats.length > (this.screen ? 0 : 1);
  }

  /** The seats that are in the room: connected at least once, and not waiting to be let in. */
  get playing() {
    return this.seats.filter(({ connection }) => connection.view?.me);
  }

  /** @returns {Seat | undefined} The seat that has the screen, the microphone and the text box. */
  get shown() {
    const { playing } = this;
    return playing.find((seat) => seat === this.#chosen) ?? playing.at(0) ?? this.seats.at(0);
  }

  /** @returns {Seat | undefined} The first seat that the room is waiting for. */
  get due() {
    return this.#awaited.at(0);
  }

  /**
   * Take again the seats that this browser had here.
   * @param {string} [first] The key of a seat that is stored elsewhere.
   */
  restore(first) {
    const held = [...this.#store.get(this.code), ...(first ? [{ key: first, place: 0 }] : [])];
    for (const seat of held) {
      if (this.seats.length < MOST_SEATS && !this.seats.some(({ key }) => key === seat.key)) this.#take(seat);
    }
    this.#save();
    this.#update();
  }

  /**
   * @param {string} key
   * @param {number} [gamepad]
   */
  sit(key, gamepad) {
    const seat = this.#take({ key, place: 0, gamepad });
    this.#save();
    this.#update();
    return seat;
  }

  /**
   * Let a seat go. Once the match has started it stays in the room, offline, for another device to ask for.
   * @param {Seat} seat
   */
  async leave(seat) {
    seat.leaving = true;
    if (seat.connection.view?.stage.name === "lobby") await seat.connection.send("leave");
    this.#release(seat);
  }

  /** @param {Seat} seat */
  #release(seat) {
    if (!this.seats.includes(seat)) return;
    seat.connection.close();
    this.seats = this.seats.filter((other) => other !== seat);
    if (isGivenUp(seat)) {
      this.#store.forget(this.code, seat.key);
      this.#save();
    }
    this.#update();
    this.onGone(seat);
  }

  /**
   * Show a seat, until another has a turn.
   * @param {Seat} seat
   */
  choose(seat, { uncover = false } = {}) {
    this.#chosen = seat;
    this.uncovered = uncover ? seat : undefined;
    this.#uncoveredIn = seat.connection.view?.stage.id;
    this.changed();
  }

  /**
   * @param {Seat} seat
   * @param {number} timeStamp That of the key, touch or gamepad's button.
   */
  press(seat, timeStamp) {
    seat.arming.press(timeStamp);
    seat.pressed = timeStamp;
    this.changed();
  }

  /**
   * @param {Seat} seat
   * @param {number | undefined} gamepad Its index.
   */
  giveGamepad(seat, gamepad) {
    seat.gamepad = gamepad;
    this.#save();
    this.changed();
  }

  /** Ask for the microphone. A human host needs none, so the question waits until Mike is hosting. */
  async askForTheMicrophone() {
    while (!this.seats.some(({ connection: { view } }) => view && !view.room.human)) await this.next();
    await this.recogniser.prepare();
  }

  /** @param {HeldSeat} held It gets the first free place if its own is taken. */
  #take(held) {
    const free = [...Array(MOST_SEATS).keys()].filter((place) => !this.seats.some((seat) => seat.place === place));
    const place = free.includes(held.place) ? held.place : free[0];
    const connection = connect({ code: this.code, role: "player", key: held.key }, this.#clock);
    // Before the seat subscribes, since it asks the speaker about the same view.
    if (!this.screen && !this.seats.length) this.speaker.follow((this.#followed = connection));
    connection.subscribe(() => this.#update());
    const seat = takeSeat(this, { ...held, place }, connection);
    this.seats = [...this.seats, seat].sort((a, b) => a.place - b.place);
    seat.arming.subscribe(() => this.changed());
    connection.subscribe(() => {
      const player = connection.view?.me?.player;
      if (connection.refusal) return this.#release(seat);
      if (!player || player === seat.player) return;
      seat.player = player;
      this.#save();
    });
    return seat;
  }

  #save() {
    for (const { key, place, gamepad, player } of this.seats) {
      if (this.shared) this.#store.keep(this.code, { key, place, gamepad, player });
      else this.#store.forget(this.code, key);
    }
  }

  #update() {
    if (!this.screen) this.#followVoices();
    this.#followTurn();
    this.changed();
  }

  /** The voices play once, from whichever seat's connection is working. */
  #followVoices() {
    const connections = this.seats.map(({ connection }) => connection);
    const online = connections.filter(({ status }) => status === "online");
    const usable = online.length ? online : connections;
    if (!usable.length || (this.#followed && usable.includes(this.#followed))) return;
    this.speaker.follow((this.#followed = usable[0]));
  }

  /** Show the seat whose turn has come. One that is writing in secret keeps the screen until it has finished. */
  #followTurn() {
    const [before, lastTurn] = [this.#awaited.at(0), this.#turn];
    // Any member of a team may pick, but the microphone listens only for the one who is called.
    const awaited = this.seats
      .filter(({ connection: { view } }) => view && isAwaited(view))
      .sort((a, b) => Number(isCalled(b)) - Number(isCalled(a)));
    const view = this.uncovered?.connection.view;
    const isAmong = (/** @type {Seat[]} */ seats) => seats.some((seat) => seat === this.uncovered);
    const finished = isAmong(this.#awaited) && !isAmong(awaited);
    const movedOn = !view || !isSecret(view) || view.stage.id !== this.#uncoveredIn;
    if (movedOn || finished || !isAmong(this.seats)) this.uncovered = undefined;

    // A seat whose connection is down may be in a turn that is long over.
    const online = awaited.filter(({ connection }) => connection.status === "online");
    this.#awaited = this.seats.some(({ connection }) => connection.status === "online") ? online : awaited;
    this.#turn = this.due?.connection.view?.stage.id;
    if (this.due && !this.uncovered && (finished || this.due !== before || this.#turn !== lastTurn)) {
      this.#chosen = this.due;
    }
  }
}
