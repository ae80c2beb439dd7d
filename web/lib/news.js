import { background, change, count, money, nameOf, roundName, whoWins } from "./format.js";
import { isRumble } from "./stages.js";

/** @import { Id, NewsEvent, View } from "./view.js" */

/** @type {{id: Id | undefined, moment: string | undefined} | undefined} When this page first saw the latest news. */
let seen;

/**
 * The news, until a clue is next picked or settled. The view keeps it until there is more, which may
 * be many clues later. News from before the page opened has no moment, and so is never current.
 * @param {View} view
 */
export function currentEvents({ news, tally, clue }) {
  const moment = `${tally?.clues} ${clue?.id}`;
  if (!seen || seen.id !== news?.id) seen = { id: news?.id, moment: seen || !tally?.clues ? moment : undefined };
  return (seen.moment === moment && news?.events) || [];
}

/**
 * Who will host once this clue is over, if that is about to change.
 * @param {View} view
 */
export const nextHost = ({ room }) => room.host_changing && `${room.human ? "Mike" : "A person"} hosts after this clue`;

/** The kinds that must not be crowded out of a batch, the weightiest first. */
const BY_IMPORTANCE = [
  "winner",
  "walk_back",
  "thrown_out",
  "human_hosts",
  "mike_hosts",
  "daily_double",
  "final",
  "no_final",
  "round",
  "time_up",
  "reinstated",
  "field_clear",
  "elimination",
  "revival",
  "saved",
  "entrance",
  "bounty_paid",
  "last_two",
  "overtime",
  "ring_wipe",
  "comeback",
  "column_bonus",
];

/**
 * The events by weight, for a place that may not have room for all. One of each kind comes before a
 * second of any, so that five eliminations do not hide an entrance.
 * @param {NewsEvent[]} events
 */
export function byWeight(events) {
  const weight = (/** @type {NewsEvent} */ { kind }) =>
    BY_IMPORTANCE.includes(kind) ? BY_IMPORTANCE.indexOf(kind) : BY_IMPORTANCE.length;
  const repeats = (/** @type {NewsEvent} */ event) => Number(events.find(({ kind }) => kind === event.kind) !== event);
  const minor = (/** @type {NewsEvent} */ { kind }) => Number(!BY_IMPORTANCE.includes(kind));
  return [...events].sort((a, b) => minor(a) - minor(b) || repeats(a) - repeats(b) || weight(a) - weight(b));
}

/**
 * An event in words. A kind that this page does not know has none.
 * @param {View} view
 * @param {NewsEvent} event
 * @returns {{headline: string, detail: string} | undefined}
 */
export function describe(view, { kind, player, by, number = 0, column }) {
  const name = nameOf(view, player);
  const other = nameOf(view, by);
  const say = (/** @type {string} */ headline, detail = "") => ({ headline, detail });
  switch (kind) {
    case "bell":
      return isRumble(view) ? say("The bell!", "The Rumble is on") : undefined;
    case "introduction":
      return say(`Meet ${name}`, background(view.players?.[player ?? ""]));
    case "anecdote":
      return say(`${name} has the floor`, "A story between the rounds");
    case "round":
      return say(
        roundName(number),
        number > 1 ? "Values are doubled, and the lowest score picks" : "The first pick goes by lot",
      );
    case "round_over":
      return say(`${roundName(number)} is over`);
    case "time_up":
      return say("Time is up", "The rest of the board goes unplayed");
    case "daily_double":
      return say("Daily Double!", `${name} wagers, and responds alone`);
    case "wager":
      return say(`${name} wagers ${money(number)}`);
    case "final":
      return say("The Final", "One clue, for everyone with money to wager");
    case "no_final":
      return say("No Final", "Nobody has money to wager");
    case "final_wager":
      return say(`${name} wagered ${money(number)}`, `That makes ${money(view.players?.[player ?? ""]?.score ?? 0)}`);
    case "entrance":
      return say(`${name} enters`, `Number ${number} in the draw`);
    case "elimination":
      return say(`${name} is out`, by ? `Tossed out by ${other}` : "Below zero");
    case "reinstated":
      return say(`${name} is back in`, "The ruling that put them out is undone");
    case "last_two":
      return say("The last two", `${name} and ${other}`);
    case "long_stay":
      return say(`${name} has lasted ${count(number, "clue")}`, "The longest stay in the ring");
    case "comeback":
      return say(`${name} stays up`, `One foot on the floor, with ${money(number)}`);
    case "ring_wipe":
      return say(`${name} hangs on`, "The whole ring went below zero");
    case "survival_bonus":
      return say(`${name} is still standing`, `Survival bonus ${change(number)}`);
    case "column_bonus":
      return say(`${name} sweeps the column`, `Column bonus ${change(number)}`);
    case "new_category":
      return say("New category", view.board?.columns[String(column)]?.title);
    case "field_clear":
      return say(`${name} clears the field`, `${change(number)} and a fresh board`);
    case "overtime":
      return number > 1
        ? say(`Overtime ×${number}`, `Clues are worth ${number} times face value`)
        : say("Overtime", "Values climb while nobody goes out");
    case "winner":
      if ((view.stage.winners?.length ?? 0) > 1)
        return player === view.stage.winner ? say(whoWins(view), "Their scores are equal") : undefined;
      return say(`${name} wins`, `The ${isRumble(view) ? "Rumble" : "match"} is over`);
    case "latecomer":
      return say(`${name} has joined`, isRumble(view) ? "To the back of the queue" : "They start from $0");
    case "peek":
      return say("The console has seen the response", player && `${name} sits out this clue`);
    case "walk_back":
      return say("Ruling reversed", "The clue is settled again");
    case "thrown_out":
      return say("Clue thrown out", "Nobody pays, and nobody is paid");
    case "top_rope":
      return say(
        `${name} climbs the top rope`,
        `Their next clue counts ×${view.settings.top_rope_factor}, win or lose`,
      );
    case "aim":
      return say(`${other} aims at ${name}`, "For the whole pot");
    case "bounty":
      return say(`${money(number)} bounty on ${name}`, `Put up by ${other}`);
    case "bounty_paid":
      return say(`${other} collects ${money(number)}`, `The bounty on ${name}`);
    case "gift":
      return say(`${other} gives ${name} ${money(number)}`, "A gift from the queue");
    case "pledge":
      return say(`${other} pays ${money(number)} to save ${name}`, "They return as the next clue settles");
    case "saved":
      return say(`${name} is saved`, `Back in the ring with ${money(number)}`);
    case "revival":
      return say(`${name} is revived`, "To the back of the queue, with a new number");
    case "returned":
      return say(`A move is undone for ${name}`, "The changed ruling no longer allows it");
    case "adjustment":
      return say(`${name}'s score is adjusted`, `${change(number)} from the console`);
    case "removal":
      return say(`${name} has left the match`, "Removed by the console");
    case "human_hosts":
      return say("A human host takes over", "They read and rule. Call clues and answer aloud.");
    case "mike_hosts":
      return say("Mike takes over", "He reads, listens and rules from your buzzer");
    default:
      return undefined;
  }
}
