/** Arranging the teams, for a host at the console or on their own buzzer. */

import { money } from "../../lib/format.js";
import { JuniorTag } from "../../ui/avatar.js";
import { submitting, TextBox } from "../../ui/forms.js";
import { html, useState } from "../../vendor/preact.js";
import { undecided } from "./teams.js";

/** @import { Send } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/protocol.js" */
/** @import { Group } from "./teams.js" */
/** @typedef {{view: View, id: string, send: Send}} Props `send` speaks as the console. */

/**
 * Every team with its score and members, each a button.
 * @param {{view: View, onChoose: (id: string) => void}} props `onChoose` takes a team's id or a player's.
 */
export function TeamList({ view, onChoose }) {
  const waiting = undecided(view);
  const teams = Object.entries(view.teams ?? {}).map(
    ([id, team]) => html`
      <section key=${id} data-colour=${team.colour} aria-label=${team.name}>
        <button
          type="button"
          class="team"
          aria-haspopup="dialog"
          aria-label="Manage the team ${team.name}"
          onClick=${() => onChoose(id)}
        >
          <bdi class="clipped">${team.name}</bdi><small>${team.members?.length ?? 0}</small>
          ${team.score !== undefined && html`<b>${money(team.score)}</b>`}
        </button>
        <${Members} view=${view} group=${team} onChoose=${onChoose} />
      </section>
    `,
  );
  return html`
    <div class="team-list">
      ${teams}
      ${
        waiting &&
        html`<section aria-label=${waiting.name}>
          <p class="eyebrow">${waiting.name}</p>
          <${Members} view=${view} group=${waiting} onChoose=${onChoose} />
        </section>`
      }
    </div>
  `;
}

/** @param {{view: View, group: Group & {turn?: string}, onChoose: (id: string) => void}} props */
function Members({ view: { players = {} }, group: { members = [], captain, turn }, onChoose }) {
  const chip = (/** @type {string} */ id) => {
    const { name, online, robot, removed } = players[id];
    const notes = [id === captain && "Captain", id === turn && "Has the turn", !online && !robot && "Not connected"];
    return html`
      <button
        key=${id}
        type="button"
        class=${online || robot ? "" : "offline"}
        aria-haspopup="dialog"
        aria-label="Manage ${name}"
        aria-current=${id === turn}
        title=${notes.filter(Boolean).join(". ")}
        disabled=${removed}
        onClick=${() => onChoose(id)}
      >
        ${id === captain && "★"}<bdi class="clipped">${name}</bdi><${JuniorTag} player=${players[id]} />
      </button>
    `;
  };
  return html`<div class="members">${members.map(chip)}</div>`;
}

/** @param {{view: View, send: Send}} props */
export const DrawAgain = ({ view, send }) =>
  view.stage.name === "lobby" &&
  html`<button type="button" data-repeats disabled=${!view.players} onClick=${() => send("draw_teams")}>
    ${view.settings.teams_chosen ? "Draw by lot" : "Draw again"}
  </button>`;

/**
 * Moving one player to another team, or making them captain.
 * @param {Props} props
 */
export function Placing({ view: { players, teams = {}, clue, stage }, id, send }) {
  const { team: own = "", robot } = players?.[id] ?? {};
  const over = stage.name === "over";
  const captain = teams[own]?.captain === id;
  const options = Object.entries(teams).map(
    ([team, { name, colour }]) => html`
      <button
        key=${team}
        type="button"
        data-colour=${colour}
        aria-pressed=${team === own}
        disabled=${Boolean(clue) || over}
        onClick=${() => send("move_player", { player: id, team })}
      >
        <bdi class="clipped">${name}</bdi>
      </button>
    `,
  );
  return html`
    <div class="placing">
      <h3>Team <small class="muted">A player can move between clues.</small></h3>
      <div role="group" aria-label="Move to">${options}</div>
      <button
        type="button"
        disabled=${!own || robot || captain || over}
        onClick=${() => send("set_captain", { player: id })}
      >
        ${captain ? "★ The captain" : "Make captain"}
      </button>
    </div>
  `;
}

/** @param {Props} props */
export function TeamName({ view, id, send }) {
  const [name, setName] = useState(view.teams?.[id].name ?? "");
  return html`
    <form class="team-name" onSubmit=${submitting(() => send("name_team", { team: id, name }))}>
      <${TextBox} aria-label="Team name" placeholder="Its colour" value=${name} onText=${setName} limit=${20} />
      <button disabled=${view.stage.name === "over"}>Rename</button>
    </form>
  `;
}
