/** What the host has chosen on the set-up form, which this browser remembers for next time. */

import { lastSetUp } from "../../../device/storage.js";
import { FIRST_PRESET, GAMES, gameWithPreset } from "../../../games/registry.js";
import { useState } from "../../../vendor/preact.js";
import { settingValue, TEAMS } from "./settings.js";

/** @import { Description, Entry } from "./settings.js" */

/**
 * @typedef {object} Server
 * @property {Record<string, {fewest_players: number, most_players: number, most_in_teams?: number}>} games
 * @property {Record<string, Record<string, boolean | number | null>>} presets
 * @property {Description[]} settings
 */
/** @typedef {{preset: string, entries: Record<string, Entry>, players: string}} Choices */
/** @typedef {ReturnType<typeof useChoices>} Form */

/** @type {Choices} */
const FIRST_VISIT = { preset: FIRST_PRESET, entries: {}, players: "8" };

/** @param {Server} server */
export function useChoices(server) {
  const [choices, setChoices] = useState(() => recall(server));
  const { preset, entries, players } = choices;
  const usual = server.presets[preset];
  const played = /** @type {string} */ (gameWithPreset(preset));
  const game = GAMES[played];
  const entry = (/** @type {string} */ name) => entries[name] ?? usual[name] ?? "";
  const applies = (/** @type {string} */ name) =>
    !game.unusedSettings.includes(name) && (!game.dependsOn[name] || entry(game.dependsOn[name]) !== "");
  const settings = server.settings.filter((setting) => (setting.game ?? played) === played && applies(setting.name));
  const { fewest_players: fewest, most_players: most, most_in_teams: mostInTeams } = server.games[played];

  /** @param {Partial<Choices>} change */
  const amend = (change) => setChoices((before) => remember({ ...before, ...change }));

  const values = settings.flatMap((setting) =>
    setting.name in entries
      ? [/** @type {const} */ ([setting.name, settingValue(setting, entries[setting.name])])]
      : [],
  );
  return {
    preset,
    players,
    game,
    sizes: { fewest, most: (entry(TEAMS) && mostInTeams) || most, mostInTeams },
    /** The settings of the chosen game. Entries for another are remembered, and never sent. */
    settings,
    values: { ...usual, ...Object.fromEntries(values) },
    /** The settings that differ from the preset, as the server takes them. */
    changes: Object.fromEntries(values.filter(([name, value]) => value !== usual[name])),
    entry,
    enter: (/** @type {string} */ name, /** @type {Entry} */ entry) =>
      amend({ entries: { ...entries, [name]: entry } }),
    expect: (/** @type {string} */ field) => amend({ players: field }),
    reset: () => amend({ entries: {} }),
    /** What tells the presets apart follows the choice; every other change is kept. */
    choose(/** @type {string} */ next) {
      const coming = server.presets[next];
      const differs = (/** @type {string} */ name) => name in usual && name in coming && usual[name] !== coming[name];
      const kept = Object.entries(entries).filter(([name]) => !differs(name));
      amend({ preset: next, entries: Object.fromEntries(kept) });
    },
  };
}

/**
 * As much of the last choices as still makes sense to this server.
 * @param {Server} server
 * @returns {Choices}
 */
function recall(server) {
  try {
    const { preset, entries, players } = JSON.parse(lastSetUp.get() || "{}");
    const known = server.settings.filter(
      ({ name, type }) => typeof entries?.[name] === (type === "boolean" ? type : "string"),
    );
    return {
      preset: gameWithPreset(preset) ? preset : FIRST_VISIT.preset,
      entries: Object.fromEntries(known.map(({ name }) => [name, entries[name]])),
      players: typeof players === "string" ? players : FIRST_VISIT.players,
    };
  } catch {
    return FIRST_VISIT;
  }
}

/** @param {Choices} choices */
function remember(choices) {
  lastSetUp.set(JSON.stringify(choices));
  return choices;
}
