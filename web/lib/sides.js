/** The sides in a match's standings: its teams, and any player who was in none. */

/** @import { Row, Standings, TeamRow } from "./protocol.js" */
/** @typedef {Row & {colour?: number, seats: Row[]}} Side A row for the whole side. Its `player` is any of its seats. */

/** The figures of a row that are the player's own, even in a team. */
export const OWN_FIGURES = ["correct", "missed", "attempts", "early", "races_won", "average_ms", "best_ms"];

/** @type {(standings: Standings) => Side[]} Best first. */
export function sidesOf({ rows, teams = [] }) {
  const seatsOf = (/** @type {TeamRow} */ { team }) => rows.filter((row) => row.team === team);
  const alone = rows.filter(({ team }) => !team).map((row) => ({ ...row, seats: [row] }));
  return [...teams.map((team) => together(team, seatsOf(team))), ...alone].sort((a, b) => a.place - b.place);
}

/** @type {(team: TeamRow, seats: Row[]) => Side} */
function together({ name, colour, place }, seats) {
  const total = (/** @type {(row: Row) => number | undefined} */ figure) =>
    seats.reduce((sum, row) => sum + (figure(row) ?? 0), 0);
  const attempts = total((row) => row.attempts);
  return /** @type {Side} */ ({
    ...seats[0],
    ...(membersOf({ name, seats }).length && { photo: undefined, robot: undefined, junior: undefined }),
    name,
    colour,
    place,
    seats,
    attempts,
    correct: total((row) => row.correct),
    missed: total((row) => row.missed),
    early: total((row) => row.early),
    races_won: total((row) => row.races_won),
    average_ms: attempts ? total((row) => row.attempts * (row.average_ms ?? 0)) / attempts : undefined,
    best_ms: attempts ? Math.min(...seats.map((row) => row.best_ms ?? Infinity)) : undefined,
  });
}

/** @type {(side: {name: string, seats: Row[]}) => Row[]} The rows to list under a side's own: none where it goes by its one player's name. */
export const membersOf = ({ name, seats }) => (seats.length === 1 && seats[0].name === name ? [] : seats);
