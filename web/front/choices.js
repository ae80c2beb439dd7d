/** What the host has chosen on the set-up form, which this browser remembers for next time. */

import { lastSetUp } from "../device/keys.js";
import { useState } from "../vendor/preact.js";
import { settingValue } from "./setting.js";

/** @import { Description, Entry } from "./setting.js" */
/** @typedef {{presets: Record<string, Record<string, boolean | number | null>>, settings: Description[]}} Server */
/** @typedef {{preset: string, entries: Record<string, Entry>, players: string}} Choices */
/** @typedef {ReturnType<typeof useChoices>} Form */

/** @type {Choices} */
const FIRST_VISIT = { preset: "arcade", entries: {}, players: "8" };

/** @param {Server} server */
export function useChoices(server) {
  const [choices, setChoices] = useState(() => recall(server));
  const { preset, entries, players } = choices;
  const usual = server.presets[preset];

  /** @param {Partial<Choices>} change */
  const amend = (change) => setChoices((before) => remember({ ...before, ...change }));

  const values = server.settings.flatMap((setting) =>
    setting.name in entries ? [/** @type {const} */ ([setting.name, settingValue(setting, entries[setting.name])])] : [],
  );
  return {
    preset,
    players,
    /** The settings that differ from the preset, as the server takes them. */
    changes: Object.fromEntries(values.filter(([name, value]) => value !== usual[name])),
    entry: (/** @type {string} */ name) => entries[name] ?? usual[name] ?? "",
    enter: (/** @type {string} */ name, /** @type {Entry} */ entry) => amend({ entries: { ...entries, [name]: entry } }),
    expect: (/** @type {string} */ field) => amend({ players: field }),
    reset: () => amend({ entries: {} }),
    /** What tells the presets apart follows the choice; every other change is kept. */
    choose(/** @type {string} */ next) {
      const kept = Object.entries(entries).filter(([name]) => server.presets[next][name] === usual[name]);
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
    const known = server.settings.filter(({ name, type }) => typeof entries?.[name] === (type === "boolean" ? type : "string"));
    return {
      preset: Object.keys(server.presets).includes(preset) ? preset : FIRST_VISIT.preset,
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
