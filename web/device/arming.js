/**
 * This device's side of the race: when it arms, and how long after that the player pressed.
 *
 * Arming is an instant, not a flag. A press is measured against it by the event's own timestamp, so
 * a slow frame or a throttled timer costs the player nothing.
 */

import { Observable } from "../lib/observable.js";

/** @import { Refusal } from "../lib/protocol.js" */
/** @import { Speaker } from "./audio/speaker.js" */
/** @import { Connection } from "./net/connection.js" */

/**
 * @typedef {object} Attempt
 * @property {number} race
 * @property {number} arms The server's time, which this device's is reckoned from.
 * @property {number} late How much later the server has been told to expect this device.
 * @property {number} [armed] The local instant, fixed once it has passed.
 * @property {number} [early] The last early press. Like `ms`, it counts from arming.
 * @property {number} [ms]
 * @property {Refusal} [refusal]
 */

/** @typedef {"idle" | "waiting" | "locked" | "armed" | "pressed"} Phase */

/** Less than this is the clocks' own jitter. */
const WORTH_TELLING_MS = 10;
/** The latest that an early press can be. */
const JUST_EARLY_MS = -0.1;

/** @type {WeakMap<Speaker, Attempt>} The latest attempt that armed. Seats that hear one speaker share its instant. */
const lastArmed = new WeakMap();

export class Arming extends Observable {
  /** @type {Attempt | undefined} */
  attempt;
  #connection;
  #speaker;
  #timer = 0;
  /** @type {{race: number, at: number} | undefined} The last press while a human host was reading, in local time. */
  #jump;

  /**
   * @param {Connection} connection
   * @param {Speaker} speaker
   */
  constructor(connection, speaker) {
    super();
    this.#connection = connection;
    this.#speaker = speaker;
    connection.subscribe(() => this.#update());
    speaker.subscribe(() => this.#update());
  }

  /**
   * @param {number} [time] A local time.
   * @returns {Phase}
   */
  phase(time = performance.now()) {
    const { attempt } = this;
    const { view } = this.#connection;
    if (!view?.me?.buzz || view.room.paused) return "idle";
    if (view.stage.unarmed) return time < this.#jumpUnlocks() ? "locked" : "waiting";
    if (!attempt) return "idle";
    if (this.ms !== undefined) return "pressed";
    if (time >= this.#ends() || (view.stage.name !== "race" && !view.race?.closed)) return "idle";
    if (time < this.#unlocks(attempt)) return "locked";
    return time < this.#instant(attempt) ? "waiting" : "armed";
  }

  /** The player's reaction time in the latest race: the server's word for it, once that has come. */
  get ms() {
    const recorded = this.#connection.view?.me?.press?.ms;
    return recorded !== undefined && recorded >= 0 ? recorded : this.attempt?.ms;
  }

  /** @param {number} timeStamp That of the pointer or key event. */
  async press(timeStamp) {
    const { attempt } = this;
    const phase = this.phase(timeStamp);
    if (phase !== "waiting" && phase !== "armed") return;
    if (attempt) return this.#send(attempt, this.#since(attempt, timeStamp));
    // Nobody knows yet how early this is, so it waits for the host's key.
    const race = this.#connection.view?.race;
    this.#jump = race && { race: race.id, at: timeStamp };
    this.#update();
  }

  /**
   * @param {Attempt} attempt
   * @param {number} time
   */
  #since(attempt, time) {
    return Math.floor((time - this.#instant(attempt)) * 10) / 10;
  }

  /**
   * @param {Attempt} attempt
   * @param {number} ms
   */
  async #send(attempt, ms) {
    attempt[ms < 0 ? "early" : "ms"] = ms;
    attempt.refusal = undefined;
    const reply = this.#connection.send("press", { race: attempt.race, ms });
    this.#update();
    const { error } = await reply;
    if (!error || ms < 0) return;
    attempt.ms = undefined;
    attempt.refusal = error;
    this.#update();
  }

  /** @param {Attempt} attempt */
  #instant(attempt) {
    const beside = lastArmed.get(this.#speaker);
    if (beside?.race === attempt.race && beside.arms === attempt.arms) attempt.armed ??= beside.armed;
    if (attempt.armed !== undefined) return attempt.armed;
    const { view, clock } = this.#connection;
    // A late read that then falls silent keeps its lateness, or the instant could jump into the past.
    const instant = this.#speaker.endOf(view?.race?.cue) ?? clock.local(attempt.arms) + attempt.late;
    if (clock.synchronised && instant <= performance.now()) {
      attempt.armed = instant;
      lastArmed.set(this.#speaker, attempt);
    }
    return instant;
  }

  /** @param {Attempt} attempt */
  #unlocks(attempt) {
    if (attempt.early === undefined) return -Infinity;
    return this.#instant(attempt) + attempt.early + this.#lockout;
  }

  #jumpUnlocks() {
    return (this.#jump?.at ?? -Infinity) + this.#lockout;
  }

  /** @returns {number} */
  get #lockout() {
    return this.#connection.view?.settings.lockout_ms ?? 0;
  }

  #ends() {
    const { view, clock } = this.#connection;
    return clock.local(view?.race?.ends ?? Infinity);
  }

  #update() {
    const race = this.#connection.view?.race;
    if (race?.arms === undefined) this.attempt = undefined;
    else if (race.id !== this.attempt?.race || race.arms !== this.attempt.arms) {
      this.attempt = { race: race.id, arms: race.arms, late: 0 };
    }
    const { attempt } = this;
    const jump = this.#jump?.race === race?.id ? this.#jump : undefined;
    this.#jump = attempt ? undefined : jump;
    // However late word of the arming comes, a press made without it was not a reaction.
    if (attempt && jump) this.#send(attempt, Math.min(this.#since(attempt, jump.at), JUST_EARLY_MS));
    if (attempt) this.#tellIfLate(attempt);
    this.#wakeAtNext(attempt ? [this.#instant(attempt), this.#unlocks(attempt), this.#ends()] : [this.#jumpUnlocks()]);
    this.changed();
  }

  /** @param {Attempt} attempt */
  #tellIfLate(attempt) {
    const { view, clock } = this.#connection;
    if (attempt.armed !== undefined || !view?.me?.buzz) return;
    const ms = Math.round(this.#instant(attempt) - clock.local(attempt.arms));
    if (ms - attempt.late < WORTH_TELLING_MS) return;
    attempt.late = ms;
    this.#connection.send("late", { race: attempt.race, ms });
  }

  /** @param {number[]} moments The local times at which the phase may change. */
  #wakeAtNext(moments) {
    clearTimeout(this.#timer);
    const now = performance.now();
    const next = Math.min(...moments.filter((moment) => moment > now));
    if (next < Infinity) this.#timer = setTimeout(() => this.#update(), Math.ceil(next - now));
  }
}
