import { CopyLink, LockSwitch, useScreenPath, useSharedAddress } from "../../ui/invite.js";
import { html, useLayoutEffect } from "../../vendor/preact.js";

/** @import { ConsoleProps } from "./main.js" */

/** @param {ConsoleProps & {consoleKey: string}} props */
export function Links({ view: { room, stage, settings }, consoleKey, send }) {
  const { origin } = useSharedAddress();
  const standings = useLastStandings(stage.standings);
  const links = [
    ["Buzzer", `/play/${room.code}`],
    ...(room.locked ? [] : [["Watch", `/watch/${room.code}`]]),
    ["Rules", `/rules/${room.code}`],
    ...(room.league ? [["League", `/leagues/${room.league.code}`]] : []),
  ];
  return html`
    <section class="panel links" aria-labelledby="links">
      <div class="links-heading">
        <h2 id="links">Links to share</h2>
        <p class="muted">Anyone with the console's link can rule, and can end the match.</p>
        <${LockSwitch} room=${room} send=${send} />
      </div>
      ${links.map(([label, path]) => html`<${Link} key=${label} label=${label} origin=${origin} path=${path} />`)}
      ${(settings.together || room.locked) && html`<${ScreenLink} code=${room.code} consoleKey=${consoleKey} origin=${origin} />`}
      <${Link} label="Console" origin=${origin} path="/console/${room.code}#${consoleKey}" secret />
      ${standings && html`<${Link} label=${stage.standings ? "Standings" : "Last standings"} origin=${origin} path=${standings} />`}
    </section>
  `;
}

/** @param {{code: string, consoleKey: string, origin: string}} props */
function ScreenLink({ code, consoleKey, origin }) {
  const { path } = useScreenPath(code, consoleKey);
  return path && html`<${Link} label="Room's screen" origin=${origin} path=${path} />`;
}

/**
 * The link to the last match's standings. The view forgets them when the room plays again, so they are kept
 * in the tab's history, which outlives a reload.
 * @param {string | undefined} standings
 * @returns {string | undefined}
 */
function useLastStandings(standings) {
  useLayoutEffect(() => {
    if (standings) history.replaceState({ standings }, "");
  }, [standings]);
  return standings ?? history.state?.standings;
}

/** @param {{label: string, origin: string, path: string, secret?: boolean}} props */
const Link = ({ label, origin, path, secret }) => html`
  <div class="link">
    ${secret ? html`<span>${label}</span>` : html`<a href=${path} target="_blank">${label}</a>`}
    <${CopyLink} label="${label} link" name=${label.toLowerCase()} link=${origin + path} />
  </div>
`;
