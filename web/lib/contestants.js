/**
 * Contestants: whoever has a score, which is a team or else a single player. A view names seats everywhere, and only
 * this file turns them into contestants.
 */

/** @import { Award, Player, Team, View } from "./protocol.js" */
/** @typedef {Player & Partial<Team> & {members: string[]}} Contestant It can be drawn wherever a player can. */

/** @type {(view: View, player: string | undefined) => string} The id of a player's contestant. */
export const sideOf = (view, player = "") => view.players?.[player]?.team ?? player;

/** @type {(view: View, player: string | undefined) => Team | undefined} */
export const teamOf = (view, player) => view.teams?.[sideOf(view, player)];

/** @type {(view: View, player: string | undefined) => Team | undefined} Their team, unless it goes by their name. */
export function namedTeamOf(view, player = "") {
  const team = teamOf(view, player);
  return team?.name === view.players?.[player]?.name ? undefined : team;
}

/** @type {(view: View, player: string | undefined) => boolean} Whether this is the viewer, or a team-mate. */
export const isOnMySide = (view, player) =>
  view.me !== undefined && sideOf(view, player) === sideOf(view, view.me.player);

/** @type {(view: View, player: string | undefined) => Contestant | undefined} */
export function contestantOf(view, player = "") {
  const [own, team] = [view.players?.[player], teamOf(view, player)];
  if (!own || !team) return own && { ...own, members: [player] };
  const { members = [] } = team;
  const seats = members.flatMap((member) => view.players?.[member] ?? []);
  return {
    ...team,
    members,
    status: (seats[0] ?? own).status,
    online: seats.some((each) => each.online || each.robot),
  };
}

/** @type {(view: View, players?: string[]) => [string, Contestant][]} These players' contestants, once each, by id. */
export function contestants(view, players = Object.keys(view.players ?? {})) {
  const sides = new Map(players.map((player) => [sideOf(view, player), player]));
  return [...sides].flatMap(([id, player]) => {
    const contestant = contestantOf(view, player);
    return contestant ? [[id, contestant]] : [];
  });
}

/** @type {(view: View, player: string | undefined) => string} The name that a player's money goes by. */
export const sideName = (view, player) => contestantOf(view, player)?.name ?? "Someone";

/** @type {(teamName: string) => boolean} True of "The Owls" and "Salt & Pepper", but not of "Owls Team". */
export const soundsPlural = (teamName) => /[^siu'’]s\W*$| and | & /i.test(teamName) && !/\bteam\b/i.test(teamName);

/** @type {(view: View, player: string | undefined) => boolean} Whether `sideName` takes a plural verb. */
export const isPlural = (view, player) => soundsPlural(namedTeamOf(view, player)?.name ?? "");

/** @type {(view: View, player: string | undefined, one: string, many: string) => string} "Ann wins", "The Owls win". */
export const sideDoes = (view, player, one, many) => `${sideName(view, player)} ${isPlural(view, player) ? many : one}`;

/** @type {(view: View, player: string | undefined) => string} A player's name with their team's: "Ann (Red Team)". */
export function fullName(view, player = "") {
  const [name = "Someone", team] = [view.players?.[player]?.name, namedTeamOf(view, player)];
  return team ? `${name} (${team.name})` : name;
}

/**
 * Whose answer it is: a member and their team, or in the Final the team alone.
 * @type {(view: View, clue: {manner?: string}, player: string | undefined) => string}
 */
export const answeredBy = (view, { manner }, player) => (manner === "write_in" ? sideName : fullName)(view, player);

/** @type {(view: View, award: Award) => (Contestant | Player)[]} The teams or the players that have won an award. */
export const honouredBy = (view, { teams, players }) =>
  teams ? contestants(view, players).map(([, team]) => team) : players.flatMap((id) => view.players?.[id] ?? []);

/** @type {(view: View, players: string[]) => string[]} These players' names, with a team's for any that is all there. */
export function gatheredNames(view, players) {
  const whole = (/** @type {string} */ player) => teamOf(view, player)?.members?.every((id) => players.includes(id));
  const names = players.map((id) =>
    whole(id) ? [sideOf(view, id), sideName(view, id)] : [id, view.players?.[id]?.name ?? "Someone"],
  );
  return Object.values(Object.fromEntries(names));
}
