/** Choosing the league that a room is opened in, from those whose key this browser holds. */

import { knownLeagues, organiserKeys } from "../../../device/storage.js";
import { Select } from "../../../ui/forms.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";

/** The league whose page led here, if one did. */
const linked = new URLSearchParams(location.search).get("league")?.toUpperCase() ?? "";

/**
 * Have a proxy send the requests that name no room, such as for packs and the host's file, to a league's server.
 * @param {string} code The league's, or "" for none.
 */
export function routeToLeague(code) {
  document.cookie = `hostless_letter=${encodeURIComponent(code.slice(0, 1))}; path=/api; SameSite=Strict${code ? "" : "; max-age=0"}`;
}

routeToLeague(linked);

/**
 * The chosen league's code, or "", and the control that chooses it.
 * @param {() => void} onChange
 */
export function useLeague(onChange) {
  const leagues = knownLeagues.get().filter(({ code }) => organiserKeys.get(code));
  const [code, setCode] = useState(linked);

  /** @param {string} next */
  function choose(next) {
    routeToLeague(next);
    setCode(next);
    onChange();
  }

  useLayoutEffect(() => void (linked && document.getElementById("host")?.scrollIntoView()), []);
  // It stays chosen, so that the room is refused and not opened outside the league unawares.
  const keyless = linked && !leagues.some((league) => league.code === linked);
  const options = [
    ["", "None: a match by itself"],
    ...leagues.map((league) => [league.code, league.name]),
    ...(keyless ? [[linked, "One whose key this browser lacks"]] : []),
  ];
  const control =
    options.length > 1 &&
    html`
      <label class="in-league">
        <b>League</b>
        <${Select} value=${code} options=${options} onChoose=${choose} />
      </label>
    `;
  return { code, control };
}
