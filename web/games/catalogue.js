/** What the pages say of each game and its presets. Their numbers come from the server. */

export const EXTRAS = ["top_rope", "targeting", "bounties", "revival", "saves", "gifts"];

const COLUMNS = 6;
const ROWS = 5;

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} about
 * @property {{value: string, label: string, about: string}[]} presets
 * @property {{title: string, names: string[]}} mainSettings The settings that do not wait under "more".
 * @property {string[]} unused The host's settings that never come into it.
 * @property {{label: string, preset: string, settings: object}} demo A short match against robots.
 * @property {(settings: Record<string, unknown>, clues?: number) => {categories: number, finals: number}} needs
 */

/** @type {Record<string, Game>} */
export const GAMES = {
  rumble: {
    title: "The Rumble",
    about: "Three start, more enter, and one is left standing",
    presets: [
      { value: "arcade", label: "Arcade", about: "One comeback if you fall early." },
      { value: "tournament", label: "Tournament", about: "No comebacks, and times are public." },
      { value: "chaos", label: "Chaos", about: "One comeback, and all six extras." },
    ],
    mainSettings: { title: "Extras", names: EXTRAS },
    unused: ["correction_seconds"],
    demo: { label: "Try the Rumble", preset: "arcade", settings: { entry_interval: 4 } },
    needs: (_, clues = 0) => ({ categories: COLUMNS + Math.floor(clues / ROWS), finals: 0 }),
  },
  classic: {
    title: "The classic game",
    about: "Two boards, Daily Doubles and a Final",
    presets: [
      { value: "board-game", label: "Board game", about: "No debt, and wagers in steps of $200." },
      { value: "television", label: "Television", about: "Debt, and wagers to the dollar." },
    ],
    mainSettings: { title: "Length and responses", names: ["rounds", "round_minutes", "question_form"] },
    unused: [],
    demo: { label: "Try the classic game", preset: "board-game", settings: { rounds: 1, round_minutes: 5 } },
    needs: ({ rounds }) => ({ categories: COLUMNS * (rounds === 1 ? 1 : 2), finals: 1 }),
  },
};

/**
 * The name of the game that a preset belongs to.
 * @param {unknown} preset
 */
export const gameOf = (preset) =>
  Object.keys(GAMES).find((name) => GAMES[name].presets.some(({ value }) => value === preset));
