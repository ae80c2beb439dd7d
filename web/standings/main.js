import { get, roomPath } from "../device/api.js";
import { Avatar } from "../ui/avatar.js";
import { count } from "../ui/format.js";
import { useLoaded } from "../ui/hooks.js";
import { DeadEnd, mount, roomCode, Wordmark } from "../ui/page.js";
import { StandingsTable } from "../ui/standings.js";
import { html } from "../vendor/preact.js";

/** @import { Standings } from "../ui/standings.js" */

const match = location.pathname.split("/")[3];

/** @returns {Promise<Standings>} */
const load = () => get(`${roomPath(roomCode)}/standings/${match}`);

function Page() {
  const { value: standings, error } = useLoaded(load);
  if (error) return html`<${DeadEnd} message=${error.message} />`;
  if (!standings) return null;

  const { code, mode, ended, clues, rows } = standings;
  const winner = rows.find(({ player }) => player === standings.winner);
  const date = new Date(ended).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
  return html`
    <main class="final" data-stage="standings">
      <${Wordmark} />
      <header>
        ${winner && html`<${Avatar} player=${winner} />`}
        <div>
          <h1>${winner ? html`<bdi>${winner.name}</bdi> wins` : "Standings"}</h1>
          <p>${[`Room ${code}`, mode, count(rows.length, "player"), count(clues, "clue"), date].join(" · ")}</p>
        </div>
      </header>
      <p class="muted">Choose a heading to sort by it. On a small screen, scroll sideways for more.</p>
      <${StandingsTable} standings=${standings} />
    </main>
  `;
}

mount(Page);
