/** Teams in the buzzer's lobby: this player's own, which they may choose or name, and who is in the others. */

import { sideOf, teamOf } from "../../../lib/contestants.js";
import { count, nameOf } from "../../../lib/format.js";
import { Members, TeamCard, TeamTag, undecided } from "../../../match/room/teams.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { play } from "../../../ui/notices.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

/** @param {SeatProps} props */
export function MyTeam({ seat, view }) {
  const { me, settings } = view;
  const team = teamOf(view, me?.player);
  const captain = team !== undefined && team.captain === me?.player;
  const role = captain
    ? "You are the captain: you wager"
    : html`<bdi>${nameOf(view, team?.captain)}</bdi> is the captain, who wagers`;
  return html`
    <section class="panel my-team" aria-label="Your team">
      <h2>${team ? html`Your team: <${TeamTag} team=${team} />` : "Choose a team"}</h2>
      ${settings.teams_chosen && html`<${Choices} seat=${seat} view=${view} />`}
      <p class="small">
        ${team ? html`${role} for the team.` : "If you do not, you are placed by lot."}${" "}
        ${settings.team_turns ? "Members take turns to buzz." : "A team's fastest member answers."}
      </p>
      ${captain && !settings.approve_names && html`<${Naming} key=${team.colour} seat=${seat} view=${view} />`}
    </section>
  `;
}

/** @param {SeatProps} props */
const Choices = ({ seat, view }) => html`
  <div class="team-choices" role="group" aria-label="Choose a team">
    ${Object.entries(view.teams ?? {}).map(
      ([id, team]) => html`
        <button
          key=${id}
          type="button"
          data-colour=${team.colour}
          aria-pressed=${team === teamOf(view, view.me?.player)}
          onClick=${() => play(seat.connection, "choose_team", { team: id })}
        >
          <bdi class="clipped">${team.name}</bdi><small>${team.members?.length ?? 0}</small>
        </button>
      `,
    )}
  </div>
`;

/** @param {SeatProps} props */
function Naming({ seat, view }) {
  const [name, setName] = useState("");
  const team = sideOf(view, view.me?.player);
  const send = async () => (await play(seat.connection, "name_team", { team, name })) && setName("");
  return html`
    <form class="typing" onSubmit=${submitting(send)}>
      <${TextBox}
        aria-label="Team name"
        placeholder="Name your team"
        value=${name}
        onText=${setName}
        enterkeyhint="done"
      />
      <button disabled=${!name.trim()}>Rename</button>
    </form>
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
