/** Lists of the contestants: their scores, their places in the race, and who is ready in the Final. */

import { gameOf } from "../games/registry.js";
import { contestants, sideOf, teamOf } from "../lib/contestants.js";
import { change, money, nameOf, ordinal, reaction } from "../lib/format.js";
import { inPlay } from "../lib/stages.js";
import { Who } from "../ui/avatar.js";
import { html } from "../vendor/preact.js";

/** @import { Contestant } from "../lib/contestants.js" */
/** @import { View } from "../lib/protocol.js" */

/** The contestants to list under the scores: those in play, and after them any who are on their way back. */
export const rosterOf = (/** @type {View} */ view) => [
  ...inPlay(view),
  ...contestants(
    view,
    gameOf(view.room)
      .returning(view)
      .map(([id]) => id),
  ),
];

/** @typedef {{view: View, player: Contestant, tags: unknown, moved: unknown, score: unknown, marks: unknown}} RowParts */

/** @param {RowParts} parts */
const PlainRow = ({ player, tags, moved, score, marks }) =>
  html`<${Who} player=${player} />${tags}${moved}${score}${marks}`;

/**
 * The scores. What the last clue changed shows until the next is picked, and a write-in's as they come.
 * @param {{view: View, Row?: (parts: RowParts) => unknown}} props `Row` lays out one player's parts.
 */
export function Scores({ view, Row = PlainRow }) {
  const { stage, clue, ruling, me } = view;
  const { words, Marks } = gameOf(view.room);
  const revealing = stage.name === "reveal" && ruling?.clue === clue?.id;
  const changes = !clue || revealing ? ruling?.changes : undefined;
  const rows = rosterOf(view).map(([id, player]) => {
    const returning = player.status !== "ring";
    const moved = returning ? undefined : changes?.[player.members[0]];
    const has = (/** @type {string | undefined} */ seat) => sideOf(view, seat) === id;
    const offline = !player.online && !player.robot;
    const classes = [has(me?.player) && "mine", offline && "offline", returning && "returning"];
    const debt = (player.score ?? 0) < 0 && !returning;
    const parts = {
      tags: [
        offline && html`<span class="tag muted">away</span>`,
        !revealing && clue?.missed?.some(has) && html`<span class="tag bad">missed</span>`,
      ],
      moved: moved ? html`<span class="change ${moved > 0 ? "good" : "bad"}">${change(moved)}</span>` : null,
      score: html`<span class="money ${debt ? "debt" : ""}"
        >${returning ? words.returning : money(player.score ?? 0)}</span
      >`,
      marks: html`<${Marks} view=${view} player=${player} />`,
    };
    return html`
      <li
        key=${id}
        class=${classes.filter(Boolean).join(" ")}
        data-player=${id}
        data-colour=${player.colour}
        aria-current=${has(stage.player)}
      >
        <${Row} view=${view} player=${player} ...${parts} />
      </li>
    `;
  });
  return html`<ol class="ring" aria-label=${words.scores}>
    ${rows}
  </ol>`;
}

/**
 * Who is in the Final, and which of them have wagered or finished writing. Never what.
 * @param {{view: View}} props
 */
export function Finalists({ view }) {
  const { stage } = view;
  const [ready = [], word] = stage.name === "wager" ? [stage.placed, "Has wagered"] : [stage.done, "Has finished"];
  // The server's order is that of the reveals, and would shuffle the list as the wagers close.
  const finalists = contestants(view).filter(([, { members }]) => members.some((id) => stage.players?.includes(id)));
  return html`
    <ul class="finalists ${finalists.length > 4 ? "crowd" : ""}" aria-label="Finalists">
      ${finalists.map(([id, player]) => {
        const done = player.members.some((member) => ready.includes(member));
        return html`
          <li key=${id} class=${done ? "ready" : ""}>
            <${Who} player=${player} />
            <span class="state" role="img" aria-label=${done ? word : "Not yet"}>${done ? "✓" : "○"}</span>
          </li>
        `;
      })}
    </ul>
  `;
}

/**
 * The first few places in the race, as list items. `Time` is the tag that a reaction time goes in.
 * @type {(view: View, most: number, Time: string) => unknown[]}
 */
export const racePlaces = (view, most, Time) =>
  (view.race?.order ?? []).slice(0, most).map(
    ({ player, ms }, index) => html`
      <li>
        <b>${ordinal(index + 1)}</b>
        <bdi class="clipped" data-colour=${teamOf(view, player)?.colour}>${nameOf(view, player)}</bdi>
        ${ms !== undefined && html`<${Time}>${reaction(ms)}<//>`}
      </li>
    `,
  );
