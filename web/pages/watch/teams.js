/** Teams on the watch screen: who is in each before the match, and how each did after it. */

import { list, money, nameOf } from "../../lib/format.js";
import { Members, TeamCard, undecided } from "../../match/room/teams.js";
import { Who } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { html } from "../../vendor/preact.js";

/** @import { Standings, View } from "../../lib/protocol.js" */

const MOST_IN_ONE_ROW = 3;

/** @param {{view: View}} props */
export function Teams({ view }) {
  const teams = Object.entries(view.teams ?? {});
  const waiting = undecided(view);
  const columns = teams.length > MOST_IN_ONE_ROW ? Math.ceil(teams.length / 2) : teams.length;
  return html`
    <div class="team-cards" role="group" aria-label="Teams" style=${{ "--columns": columns }}>
      ${[...teams, ...(waiting ? [/** @type {const} */ (["", waiting])] : [])].map(
        ([id, team]) => html`
          <${TeamCard} key=${id} team=${team}>
            <div class="members">
              <${Fit}><${Members} view=${view} team=${team} /><//>
            </div>
          <//>
        `,
      )}
    </div>
  `;
}

/** @param {{view: View, standings: Standings}} props */
export const TeamResults = ({ view, standings: { teams = [] } }) => html`
  <ol class="team-results" aria-label="Standings">
    ${teams.map(
      (team) => html`
        <li key=${team.team} data-colour=${team.colour}>
          <b>${team.place}</b>
          <${Who} player=${team} />
          <span class="money">${money(team.score)}</span>
          <${Names} names=${team.members.map((id) => nameOf(view, id))} team=${team.name} />
        </li>
      `,
    )}
  </ol>
`;

/** @param {{names: string[], team: string}} props */
const Names = ({ names, team }) =>
  list(names) !== team && html`<div class="members muted"><${Fit}>${list(names)}<//></div>`;
