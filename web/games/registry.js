/** Every game that the pages know, by the server's name for it. Nothing outside this folder names one. */

import { classic } from "./classic/game.js";
import { rumble } from "./rumble/game.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, Game>} In the order that they are offered. */
export const GAMES = { rumble, classic };

/** The preset that a newcomer is offered. */
export const FIRST_PRESET = Object.values(GAMES)[0].presets[0].value;

/** The game of a room, or of a match's standings. */
export const gameOf = (/** @type {{game: string}} */ { game }) => GAMES[game];

/** The name of the game that a preset belongs to. */
export const gameWithPreset = (/** @type {unknown} */ preset) =>
  Object.keys(GAMES).find((name) => GAMES[name].presets.some(({ value }) => value === preset));

for (const { stylesheet: href } of Object.values(GAMES)) {
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}
