/** Where each setting goes on the form. */

/** @import { Form } from "./choices.js" */
/** @import { Description } from "./setting.js" */

export const HUMAN_HOST = "human_host";
export const TOGETHER = "together";

/** A setting joins the first group whose pattern its name fits. The last takes whatever is left. */
const GROUPS = Object.entries({
  "Length and entrances": /^(target_minutes|seconds_per_clue|entrance_|field_clear_)|_interval$/,
  "Money and the ceiling": /^(stake|mid_field_|stumper_|survival_|column_)|ceiling/,
  "Overtime and comebacks": /^(overtime|comeback)/,
  "The extras' numbers": /^(top_rope_|backfire|bounty_|revival_)/,
  "Introductions and anecdotes": /^(introduction|anecdote)/,
  "Money and the board": /^(first_value|debt|fines_|lowest_picks)/,
  "Wagers and Daily Doubles": /^(daily_doubles|wager_|solo_|correction_)|_wager$/,
  "The Final": /^(final|reveal)_/,
  "The host": /^(say_|host_|call_lag_)/,
  "Picks, races and answers": /^(lights|lockout|race|lead|answer|overrun|typing|prompt|call)_|pick_/,
  Objections: /^(room|ring|ballot|closing|absent)_/,
  "When people drop out": /^(empty|return)_/,
  Other: /./,
});

/**
 * The settings that go under "more", in groups.
 * @param {Form} form
 */
export function grouped({ settings, game }) {
  const rest = settings.filter(({ name }) => ![HUMAN_HOST, TOGETHER, ...game.mainSettings.names].includes(name));
  const titleOf = (/** @type {Description} */ { name }) => GROUPS.find(([, pattern]) => pattern.test(name))?.[0];
  const groups = GROUPS.map(([title]) => ({ title, members: rest.filter((setting) => titleOf(setting) === title) }));
  return groups.filter(({ members }) => members.length);
}
