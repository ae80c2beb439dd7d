/** Teams as a lobby and an introduction show them, and a team's name on its colour. */

import { contestantOf, namedTeamOf } from "../../lib/contestants.js";
import { background, list, nameOf } from "../../lib/format.js";
import { JuniorTag } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { html } from "../../vendor/preact.js";

/** @import { Team, View } from "../../lib/protocol.js" */
/** @typedef {Pick<Team, "name" | "members" | "captain"> & {colour?: number}} Group */

/** @param {{team: Pick<Team, "name" | "colour"> | undefined}} props */
export const TeamTag = ({ team }) =>
  team && html`<bdi class="team-tag" data-colour=${team.colour} title=${team.name}>${team.name}</bdi>`;

/**
 * Those who have yet to choose a team, if there are any.
 * @param {View} view
 * @returns {Group | undefined}
 */
export function undecided({ players = {} }) {
  const members = Object.keys(players).filter((player) => !players[player].team);
  return members.length ? { name: "No team yet", members } : undefined;
}

/** @param {{view: View, team: Group}} props */
export const Members = ({ view: { players = {} }, team: { members = [], captain } }) => html`
  <ul>
    ${members.map((id) => {
      const player = players[id];
      return html`
        <li key=${id} class=${player.online || player.robot ? "" : "offline"}>
          ${id === captain && html`<span class="captain" role="img" aria-label="Captain">★ </span>`}
          <bdi>${player.name}</bdi>${player.robot && html` <span class="tag robot">robot</span>`}
          ${player.junior && " "}<${JuniorTag} player=${player} />
        </li>
      `;
    })}
  </ul>
`;

/** @param {{team: Group, children: unknown}} props */
export const TeamCard = ({ team: { name, colour, members = [] }, children }) => html`
  <section class="team-card" data-colour=${colour} aria-label=${name}>
    <h3>
      <div>
        <${Fit}><bdi>${name}</bdi><//>
      </div>
      <span>${members.length}</span>
    </h3>
    ${children}
  </section>
`;

/**
 * Who a spotlight is on, and a line about them. A team is introduced whole, and a story is one person's.
 * @param {View} view
 */
export function inTheSpotlight(view) {
  const { player: id = "", occasion } = view.stage;
  const [player, team] = [view.players?.[id], namedTeamOf(view, id)];
  if (!team || occasion === "anecdote") return { player, about: background(player) };
  return { player: contestantOf(view, id), about: list((team.members ?? []).map((member) => nameOf(view, member))) };
}
