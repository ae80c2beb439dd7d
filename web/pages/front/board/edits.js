/** A host's board, and each change that can be made to it. A change returns a new board and leaves the old one whole. */

/**
 * @typedef {object} Clue
 * @property {number} row From 0. A row that no clue has is an empty cell.
 * @property {string} text
 * @property {string} response
 * @property {number} [value]
 * @property {string[]} [accept]
 * @property {string[]} [prompt]
 * @property {string[]} [reject]
 * @property {string[]} [choices]
 * @property {{name: string, kind: "picture" | "sound", ms?: number}} [media]
 * @property {boolean} [lacks_media]
 * @property {boolean} [daily_double]
 * @property {string} [from] Where its file had it, if it was skipped and then added by hand.
 */
/** @typedef {{title: string, clues: Clue[], note?: string, exact?: boolean}} Column */
/** @typedef {{title: string, rounds: Column[][], final?: Column}} Board */
/** @typedef {{round: number, column: number}} ColumnPlace Each counts from 0. */
/** @typedef {ColumnPlace & {row: number}} Place */

/** The Final's one cell. */
export const FINAL = Object.freeze({ round: -1, column: 0, row: 0 });

const FIRST_COLUMNS = 3;

/** @returns {Column} */
const emptyColumn = () => ({ title: "", clues: [] });
const emptyRound = (columns = FIRST_COLUMNS) => Array.from({ length: columns }, emptyColumn);

/** @returns {Board} */
export const emptyBoard = () => ({ title: "My board", rounds: [emptyRound()] });

/**
 * A board as the server sends it, with what it leaves unsaid filled in.
 * @param {{title?: string, rounds?: Column[][], final?: Column}} quiz
 * @returns {Board}
 */
export function fromQuiz({ title = "", rounds = [], final }) {
  const withRows = (/** @type {Column} */ column) => {
    let row = -1;
    return { ...column, clues: column.clues.map((clue) => ({ ...clue, row: (row = clue.row ?? row + 1) })) };
  };
  return { title, rounds: rounds.map((round) => round.map(withRows)), final: final && withRows(final) };
}

/** @type {(place: ColumnPlace) => boolean} */
export const isFinal = ({ round }) => round === FINAL.round;

/** @type {(one: Partial<Place>, other?: Partial<Place>) => boolean} */
export const isSamePlace = (one, other) =>
  one.round === other?.round && one.column === other?.column && one.row === other?.row;

/** @type {(board: Board, place: ColumnPlace) => Column | undefined} */
export const columnAt = (board, place) => (isFinal(place) ? board.final : board.rounds[place.round]?.[place.column]);

/** @type {(board: Board, place: Place) => Clue | undefined} */
export const clueAt = (board, place) => columnAt(board, place)?.clues.find(({ row }) => row === place.row);

/** @type {(board: Board) => Clue[]} The Final's too. */
export const cluesOf = (board) => [...board.rounds.flat(), board.final].flatMap((column) => column?.clues ?? []);

/** @type {(round: Column[]) => number} */
export const rowsOf = (round) => Math.max(0, ...round.flatMap(({ clues }) => clues.map(({ row }) => row + 1)));

/** @type {(board: Board, round: number, columns: Column[]) => Board} */
const withRound = (board, round, columns) => ({
  ...board,
  rounds: board.rounds.map((each, n) => (n === round ? columns : each)),
});

/** @type {(board: Board, place: ColumnPlace, fields: Partial<Column>) => Board} */
export function editColumn(board, place, fields) {
  const edited = { ...(columnAt(board, place) ?? emptyColumn()), ...fields };
  if (isFinal(place)) return { ...board, final: edited.title || edited.clues.length ? edited : undefined };
  const columns = board.rounds[place.round].map((each, n) => (n === place.column ? edited : each));
  return withRound(board, place.round, columns);
}

/** @type {(board: Board, place: Place, clue?: Omit<Clue, "row">) => Board} With no clue, the cell is emptied. */
function put(board, place, clue) {
  const others = (columnAt(board, place)?.clues ?? []).filter(({ row }) => row !== place.row);
  const clues = clue ? [...others, { ...clue, row: place.row }] : others;
  return editColumn(board, place, { clues: clues.sort((one, other) => one.row - other.row) });
}

/**
 * What a cell is worth: its clue's value, or for an empty one the value on which the rest of its row agrees.
 * @type {(board: Board, place: Place) => number | undefined}
 */
export function valueAt(board, place) {
  if (isFinal(place)) return undefined;
  const own = clueAt(board, place);
  if (own) return own.value;
  const values = new Set(board.rounds[place.round].map((_, column) => clueAt(board, { ...place, column })?.value));
  values.delete(undefined);
  return values.size === 1 ? [...values][0] : undefined;
}

/**
 * Change a clue, or begin one in an empty cell.
 * @type {(board: Board, place: Place, fields: Partial<Clue>) => Board}
 */
export const editClue = (board, place, fields) =>
  put(board, place, { text: "", response: "", value: valueAt(board, place), ...clueAt(board, place), ...fields });

/** @type {(clue: Clue) => boolean} Whether nothing has been written in it or added to it. */
export const isBlank = ({ text, response, choices = [], media }) =>
  !media && ![text, response, ...choices].join("").trim();

/** @type {(board: Board, place: Place) => Board} */
export const removeClue = (board, place) => (isFinal(place) ? { ...board, final: undefined } : put(board, place));

/**
 * Move a clue, which changes places with any that is there. Each takes the value of its new cell, if that has one.
 * @type {(board: Board, from: Place, to: Place) => Board}
 */
export function moveClue(board, from, to) {
  /** @type {(clue: Clue | undefined, place: Place) => Clue | undefined} */
  const arriving = (clue, place) =>
    clue &&
    (isFinal(place)
      ? { ...clue, value: undefined, daily_double: false }
      : { ...clue, value: clueAt(board, place) ? valueAt(board, place) : (valueAt(board, place) ?? clue.value) });
  return put(put(board, from, arriving(clueAt(board, to), from)), to, arriving(clueAt(board, from), to));
}

/** @type {(board: Board, place: ColumnPlace) => Board} Move a column's clues up into its empty cells. */
export function closeGaps(board, place) {
  const clues = columnAt(board, place)?.clues ?? [];
  return clues.reduce((closed, { row }, n) => moveClue(closed, { ...place, row }, { ...place, row: n }), board);
}

/** @type {(board: Board, round: number) => Board} */
export const addColumn = (board, round) => withRound(board, round, [...board.rounds[round], emptyColumn()]);

/** @type {(board: Board, place: ColumnPlace) => Board} */
export const removeColumn = (board, { round, column }) =>
  withRound(
    board,
    round,
    board.rounds[round].filter((_, n) => n !== column),
  );

/** @type {(board: Board, from: ColumnPlace, to: ColumnPlace) => Board} `to` is where it ends up. */
export function moveColumn(board, from, to) {
  const without = removeColumn(board, from);
  const columns = [...without.rounds[to.round]];
  columns.splice(to.column, 0, board.rounds[from.round][from.column]);
  return withRound(without, to.round, columns);
}

/** @type {(board: Board) => Board} The new round is as wide as the last. */
export const addRound = (board) => ({
  ...board,
  rounds: [...board.rounds, emptyRound(board.rounds.at(-1)?.length || undefined)],
});

/** @type {(board: Board, round: number) => Board} */
export const removeRound = (board, round) => ({ ...board, rounds: board.rounds.filter((_, n) => n !== round) });

/** @type {(board: Board, round: number) => Board} It changes places with the one before. */
export const playEarlier = (board, round) =>
  withRound(withRound(board, round - 1, board.rounds[round]), round, board.rounds[round - 1]);

/** @type {(board: Board, change: (clue: Clue) => Clue) => Board} */
export function mapClues(board, change) {
  const changed = (/** @type {Column} */ column) => ({ ...column, clues: column.clues.map(change) });
  return {
    ...board,
    rounds: board.rounds.map((round) => round.map(changed)),
    final: board.final && changed(board.final),
  };
}

/**
 * Swap a clue with its response. The old response's other forms go, as they would be wrong for the new one. A clue
 * with choices stays as it is, since its response is one of them.
 * @type {(clue: Clue) => Clue}
 */
export const swapped = (clue) =>
  clue.choices?.length
    ? clue
    : { ...clue, text: clue.response, response: clue.text, accept: [], prompt: [], reject: [] };

/**
 * The first empty cell below a column's clues, in the column with this title if there is one.
 * @type {(board: Board, title: string, mostRows: number) => Place | undefined}
 */
export function roomUnder(board, title, mostRows) {
  const places = board.rounds.flatMap((columns, round) =>
    columns.map((each, column) => ({ round, column, row: rowsOf([each]) })),
  );
  const open = places.filter(({ row }) => row < mostRows);
  return open.find((place) => columnAt(board, place)?.title === title) ?? open.at(-1);
}
