/** Teams in the buzzer's lobby: this player's own, which they may choose or name, and who is in the others. */

import { teamOf } from "../../../lib/contestants.js";
import { count, nameOf } from "../../../lib/format.js";
import { Members, TeamCard, TeamTag, undecided } from "../../../match/room/teams.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

/** @param {SeatProps} props */
export function MyTeam({ view }) {
  const { me, settings } = view;
  const team = teamOf(view, me?.player);
  const captain = team !== undefined && team.captain === me?.player;
  const role = captain
    ? "You are the captain: you wager"
    : html`<bdi>${nameOf(view, team?.captain)}</bdi> is the captain, who wagers`;
  return html`
    <section class="panel my-team" aria-label="Your team">
      <h2>${team ? html`Your team: <${TeamTag} team=${team} />` : "Choose a team"}</h2>
      <p class="small">
        ${team ? html`${role} for the team.` : "If you do not, you are placed by lot."}${" "}
        ${settings.team_turns ? "Members take turns to buzz." : "A team's fastest member answers."}
      </p>
    </section>
  `;
}

/** @param {{view: View}} props */
export function AllTeams({ view }) {
  const waiting = undecided(view);
  return html`
    <section class="all-teams" aria-label="Players">
      <h2 class="eyebrow">${count(Object.keys(view.players ?? {}).length, "player")}</h2>
      ${[...Object.values(view.teams ?? {}), ...(waiting ? [waiting] : [])].map(
        (team) => html`
          <${TeamCard} team=${team}
            ><div class="members"><${Members} view=${view} team=${team} /></div
          ><//>
        `,
      )}
    </section>
  `;
}
