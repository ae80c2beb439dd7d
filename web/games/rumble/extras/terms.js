/** The extras' names and icons, what their buttons say, and the marks that they leave on a player. */

import { change, count, money, nameOf, percent } from "../../../lib/format.js";
import { html } from "../../../vendor/preact.js";

/** @import { Player, Stakes, View } from "../../../lib/protocol.js" */
/** @import { PendingAim } from "./aim.js" */
/** @typedef {keyof typeof NAMES} Extra One that a player declares. */
/** @typedef {{label?: string, cost: string, taken?: boolean}} Terms `taken` while it is in force. */

export const NAMES = { top_rope: "Top rope", targeting: "Aim", saves: "Save", bounties: "Bounty", gifts: "Gift" };

/**
 * @param {View} view
 * @returns {Partial<Player>}
 */
export const myself = ({ me, players }) => players?.[me?.player ?? ""] ?? {};

/**
 * @param {Extra} extra
 * @param {View} view
 * @param {PendingAim | undefined} pending
 * @returns {Terms}
 */
export function terms(extra, view, pending) {
  const word = { top_rope: topRope, targeting, saves, bounties, gifts }[extra];
  return { label: NAMES[extra], ...word(view, pending) };
}

/** @type {(extra: Extra, view: View) => string} What to tell a player who taps an extra that is not on offer. */
export const whyNot = (extra, view) =>
  extra === "top_rope" && myself(view).rider
    ? "This clue has been picked, so you ride it."
    : `${NAMES[extra]}: ${terms(extra, view, undefined).cost}.`;

/** @typedef {(view: View, pending: PendingAim | undefined) => Terms} Wording */

/** @type {Wording} */
function topRope(view) {
  const { me, settings } = view;
  const { top_rope_factor: factor, top_rope_rest: rest } = settings;
  if (me?.offers?.top_rope?.can_withdraw) {
    return { label: "Climb down", cost: `You ride the next clue at ×${factor}. Free to undo`, taken: true };
  }
  if (myself(view).rider && me?.stakes) {
    return { label: `Riding ×${factor}`, cost: atStake(view, me.stakes), taken: true };
  }
  if (me?.rest) return { cost: `Resting for ${count(me.rest, "more clue")}` };
  return { cost: `Next clue ×${factor}, win or lose${rest ? `, then rest ${rest}` : ""}` };
}

/** @type {(view: View, stakes: Stakes) => string} */
function atStake(view, { you, rival, them = 0 }) {
  const taken = you !== undefined && `Take it: ${change(you)}.`;
  const lost = rival && `If ${nameOf(view, rival)} ${taken ? "does" : "takes it"}: ${change(them)}.`;
  return [taken, lost].filter(Boolean).join(" ");
}

/** @type {Wording} */
function targeting(view, pending) {
  const { backfire } = view.settings;
  const { aim, rider } = myself(view);
  // A rider has the same sums on the top rope's button.
  const sums = !rider && view.me?.stakes && atStake(view, view.me.stakes);
  if (pending?.target)
    return { label: `Aim: ${nameOf(view, pending.target)}`, cost: "You aim at them from the next clue", taken: true };
  if (pending) return { cost: "Dropped after this clue" };
  if (aim) return { label: `Aim: ${nameOf(view, aim)}`, cost: sums || "Your target. Change or drop it", taken: true };
  return { cost: sums || `One rival pays the pot. ${backfire ? `Risk: ${percent(backfire)} of it` : "Costs $0"}` };
}

/** @type {Wording} */
function saves(view) {
  const { me, players = {} } = view;
  const most = me?.offers?.saves?.most;
  if (most) return { cost: `Buy someone back: up to ${money(most)}` };
  const anyone = Object.values(players).some(({ status, removed }) => status === "out" && !removed);
  if (!anyone) return { cost: "Once someone is out, buy them back" };
  return { cost: (myself(view).score ?? 0) > 0 ? "Everyone out is saved in full" : "You have nothing to pay with" };
}

/** @type {Wording} */
function bounties({ me }) {
  const [most, entry] = [me?.offers?.bounties?.most, money(me?.entry ?? 0)];
  return {
    cost: most
      ? `Put up to ${money(most)} on a head, from your ${entry} entry`
      : `No more to put up. You walk in with ${entry}`,
  };
}

/** @type {Wording} */
function gifts({ me }) {
  const [most, entry] = [me?.offers?.gifts?.most, money(me?.entry ?? 0)];
  if (most) return { cost: `Give up to ${money(most)}, from your ${entry} entry` };
  return { cost: me?.entry ? "No gift can be made just now" : "You have no entry left to give" };
}

/**
 * What the row says to a player with no extra to use where they stand.
 * @param {View} view
 */
export function onTheSidelines(view) {
  const { status, pledged } = myself(view);
  if (status === "queue") return "Your extras appear here once you are in the ring.";
  if (status === "ring") return "This match's extras are played from the queue.";
  if (pledged) return `You are being saved! You return with ${money(pledged)} as the next clue settles.`;
  return view.settings.saves
    ? "Anyone in the ring can pay to save you. Ask nicely."
    : "Extras are for those still in the match.";
}

/** @type {Record<Extra | "revival", string>} Chevrons, a sight, a star, a cross, a parcel and a turn. */
const ICONS = {
  top_rope: "M2 8l6-6 6 6M2 14l6-6 6 6",
  targeting: "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8M8 1v4m0 6v4M1 8h4m6 0h4",
  bounties: "M8 2l1.7 4 4.3.4-3.3 2.9 1 4.2L8 11.3l-3.7 2.2 1-4.2L2 6.4 6.3 6z",
  saves: "M8 2v12M2 8h12",
  gifts: "M2 6h12v8H2zM8 6v8M8 6L5 2m3 4l3-4",
  revival: "M3 6a5.5 5.5 0 1 1 0 4.5M2 2v4.5h4.5",
};

/** @param {{name: keyof typeof ICONS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * What the extras have done to a player. Each has a shape of its own, and words where there is room.
 * @param {{view: View, player: Player}} props
 */
export function Marks({ view, player: { rider, aim, bounty, pledged, revived } }) {
  /** @type {(kind: string, icon: keyof typeof ICONS, word: string, detail?: string) => unknown} */
  const mark = (kind, icon, word, detail = "") => html`
    <span
      class="mark"
      data-mark=${kind}
      role="img"
      aria-label=${`${word} ${detail}`.trim()}
      title=${`${word} ${detail}`}
    >
      <${Icon} name=${icon} /><span class="word">${word}</span>${detail && html`<bdi class="clipped">${detail}</bdi>`}
    </span>
  `;
  const marks = [
    rider && mark("rider", "top_rope", "Top rope", `×${view.settings.top_rope_factor}`),
    aim && mark("aim", "targeting", "Aims at", nameOf(view, aim)),
    bounty && mark("bounty", "bounties", "Bounty", money(bounty)),
    pledged && mark("pledged", "saves", "Returning with", money(pledged)),
    revived && mark("revived", "revival", "Revived"),
  ].filter(Boolean);
  return marks.length ? html`<span class="marks" data-marks=${marks.length}>${marks}</span>` : null;
}
