/** The standings page: who won, the awards, the table and its exports, the bench, the chart and the log. */

import { get, roomPath } from "../../device/net/api.js";
import { consoleKeys } from "../../device/storage.js";
import { gameOf } from "../../games/registry.js";
import { soundsPlural } from "../../lib/contestants.js";
import { count } from "../../lib/format.js";
import { membersOf, sidesOf } from "../../lib/sides.js";
import { Accuracy, StandingsTable } from "../../match/standings.js";
import { Avatar } from "../../ui/avatar.js";
import { mountWhen, roomCode, SCHEME, Wordmark } from "../../ui/page.js";
import { Exports } from "../../ui/report/exports.js";
import { ReportLink } from "../../ui/report/link.js";
import { html } from "../../vendor/preact.js";
import { Awards, Bench, BestMoments } from "./awards.js";
import { ScoreChart } from "./chart.js";
import { Log } from "./log.js";

/** @import { History, Standings } from "../../lib/protocol.js" */
/** @import { Side } from "../../lib/sides.js" */

const address = `${roomPath(roomCode)}/standings/${location.pathname.split("/")[3]}`;

/** @param {[Standings, History]} loaded */
function Page([standings, { chart, log, text, accuracy }]) {
  const { code, mode, ended, clues, rows, teams, early } = standings;
  const sides = sidesOf(standings);
  const winners = sides.filter(({ player }) => standings.winners?.includes(player));
  const { underStandings, aboveLog } = gameOf(standings).words;
  const sizes = [...(teams ? [count(teams.length, "team")] : []), count(rows.length, "player")];
  const date = new Date(ended).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
  return html`
    <main class="final" data-stage="standings">
      <${Wordmark} />
      <header>
        ${winners.length === 1 && html`<${Avatar} player=${winners[0]} />`}
        <div>
          ${early && html`<p class="eyebrow">Ended early</p>`}
          <h1 class=${winners.length > 2 ? "many" : ""}>${verdict(winners)}</h1>
          <p>${[`Room ${code}`, mode, ...sizes, count(clues, "clue"), date].join(" · ")}</p>
          ${
            standings.league &&
            html`<p>
              League: <a href="/leagues/${standings.league.code}"><bdi>${standings.league.name}</bdi></a>
            </p>`
          }
        </div>
      </header>
      <${Awards} standings=${standings} />
      ${
        rows.length === 0
          ? html`<p>This match was ended before play began.</p>`
          : html`
              <section aria-labelledby="table">
                <div class="heading">
                  <h2 id="table">Standings</h2>
                  <${Exports} what="standings" text=${text} csv="${address}/csv">
                    ${consoleKeys.get(code) && html`<${ReportLink} standings=${location.pathname} />`}
                  <//>
                </div>
                <p class="muted">Choose a heading to sort by it. On a small screen, scroll sideways for more.</p>
                <${StandingsTable} standings=${standings} />
                ${underStandings && html`<p class="muted">${underStandings}</p>`}
                <${BestMoments} standings=${standings} />
              </section>
            `
      }
      <${Bench} standings=${standings} />
      ${
        gameOf(standings).alone &&
        accuracy?.categories &&
        html`
          <section aria-labelledby="accuracy">
            <h2 id="accuracy">How <bdi>${rows.find(({ player }) => player === accuracy.player)?.name}</bdi> did</h2>
            <${Accuracy} standings=${standings} accuracy=${accuracy} />
          </section>
        `
      }
      ${clues > 0 && html`<${ScoreChart} standings=${standings} chart=${chart} final=${log.find(({ manner, number }) => manner === "write_in" && number)?.number} />`}
      ${log.length > 0 && html`<${Log} standings=${standings} log=${log} note=${aboveLog} />`}
    </main>
  `;
}

/** @param {Side[]} winners */
function verdict(winners) {
  if (!winners.length) return "No winner";
  const names = winners.map(
    ({ name }, n) => html`${n > 0 && (n === winners.length - 1 ? " and " : ", ")}<bdi>${name}</bdi>`,
  );
  if (winners.length > 1) return html`${names} share the win`;
  return html`${names} ${membersOf(winners[0]).length && soundsPlural(winners[0].name) ? "win" : "wins"}`;
}

mountWhen(Promise.all([get(address), get(`${address}/history?${SCHEME}`)]), Page);
