/** What a match makes of the host's own board: whether it is played alone, and whether it will last. */

import { count } from "../../../lib/format.js";
import { useDebounced, useLoaded, useObserved } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";
import { bring, check, loadLimits, toCheck } from "../board/api.js";
import { countClues } from "../board/chooser.js";
import { cluesOf, columnAt } from "../board/edits.js";
import { draft, useIsPreviewing } from "../board/own-board.js";
import { Preview } from "../board/preview.js";
import { reader } from "../board/sources.js";
import { Options } from "./options.js";

/** @import { Game } from "../../../games/game.js" */
/** @import { Settings } from "../../../lib/protocol.js" */
/** @import { Plan } from "../board/api.js" */
/** @import { Use } from "../board/draft.js" */
/** @import { Estimate } from "./length.js" */
/** @typedef {{game: Game, preset: string, changes: object, values: Settings}} Match The game and the settings that the clues are for. */
/** @typedef {ReturnType<typeof useOwnBoard>} Own */

const TYPING_MS = 250;

/** @type {Plan} */
const NO_PLAN = { problems: [], values: {}, unplayed: [] };

/** @param {Match} match */
export function useOwnBoard({ game, preset, changes, values }) {
  const { board, use, ...rest } = useObserved(draft).state;
  const held = board && { ...rest, use, board };
  const { value: limits } = useLoaded(loadLimits);
  const question = held && { quiz: toCheck(held), preset, settings: changes, only_brought: use !== "first" };
  const { value, error } = useDebounced(TYPING_MS, question, check);
  const playing = use === "none" ? undefined : held;
  return {
    game,
    values,
    held,
    playing,
    limits,
    isAlone: Boolean(playing) && use === "only",
    isPreviewing: useIsPreviewing() && Boolean(held && limits),
    plan: /** @type {Plan} */ (value ?? NO_PLAN),
    /** Why there is no plan, if it is not just on its way. */
    unchecked: value ? "" : (error ?? "Checking the board…"),

    /** The board as a room takes it. It is brought only now, since just one room can claim it. */
    async settle() {
      if (reader.progress) throw new Error("Your file is still being read. See Clues, below.");
      if (draft.state.unread) throw new Error("Your file could not be read. Mend it or cancel it, under Clues.");
      return playing && { brought: await bring(playing), only_brought: use === "only" };
    },
  };
}

/** @type {(game: Game, state: NonNullable<Own["held"]>) => string} */
const termsOf = (game, { board, origin }) =>
  game.ownClues.terms(origin.doubles ?? cluesOf(board).filter((clue) => clue.daily_double).length);

/** @param {{own: Own, onSaved: () => void}} props */
export const OwnPreview = ({ own: { game, held, limits, plan, unchecked }, onSaved }) =>
  html`<${Preview} state=${held} terms=${held && termsOf(game, held)} ...${{ limits, plan, unchecked, onSaved }} />`;

/** @param {{own: Own, estimate?: Estimate}} props */
export function Terms({ own, estimate }) {
  const { held, game } = own;
  if (!held) return null;
  const options = [
    { value: "only", label: "Only my clues", about: game.ownClues.only },
    { value: "first", label: "Mix with the library", about: game.ownClues.first },
    { value: "none", label: "Only the library", about: "My board is kept for another time." },
  ];
  const choose = (/** @type {Use} */ use) => draft.set({ use });
  return html`
    <${Options} name="use" label="What is played" options=${options} chosen=${held.use} onChoose=${choose} />
    ${own.playing && html`<p class="supply" role="status">${outlook(own, estimate)}</p>`}
  `;
}

/**
 * What a host should know before the bell, when there is nothing to warn of.
 * @param {Own} own
 * @param {Estimate} [estimate]
 */
function outlook(own, estimate) {
  const { game, playing } = own;
  if (!playing) return "";
  if (!game.ownClues.canRunOut || !estimate || ownCaution(own, estimate)) return termsOf(game, playing);
  return `${need(playing, estimate)} That should be enough. Any that are left when someone wins go unplayed.`;
}

/**
 * A warning comes and goes, so it belongs under the buttons that start a match, where it cannot move them.
 * @param {{words: unknown}} props
 */
export const Caution = ({ words }) => words && html`<div class="caution" role="note"><p>${words}</p></div>`;

/**
 * A warning that the host's clues cannot be played, may run out, or may not all be reached.
 * @param {Own} own
 * @param {Estimate} [estimate]
 */
export function ownCaution({ game, values, playing, isAlone, plan: { problems, unplayed } }, estimate) {
  if (!playing) return "";
  if (problems.length) return html`<b>${problems[0].where}: ${problems[0].why}</b> Mend it under “See and edit”.`;
  if (unplayed.length) {
    const left = unplayed.flatMap((place) => columnAt(playing.board, place)?.clues ?? []);
    return html`<b>This match has no room for ${count(left.length, "clue")} of yours.</b> The preview marks them.`;
  }
  const has = countClues(playing);
  const cutShort = game.ownClues.cutShort(values);
  if (cutShort) {
    const reached = isAlone && estimate && estimate.clues < has && `Expect to play about ${estimate.clues} of ${has}.`;
    return html`<b>${cutShort}</b> ${reached}`;
  }
  if (!game.ownClues.canRunOut || !estimate || has >= estimate.clues_high) return "";
  const then = isAlone ? "the highest score wins" : "the library fills in";
  const risk =
    has > estimate.clues_needed
      ? "They may run out, or some may be left over."
      : `They are likely to run out, and then ${then}.`;
  return html`${need(playing, estimate)} <b>${risk}</b>`;
}

/** @type {(playing: NonNullable<Own["playing"]>, estimate: Estimate) => string} */
const need = (playing, { clues_needed: needed }) =>
  `This match expects to need about ${count(Math.round(needed), "clue")}, and you have ${countClues(playing)}.`;
