import { html } from "../vendor/preact.js";

/**
 * A player, a team, or a row of the standings.
 * @typedef {{name: string, photo?: string, robot?: string, junior?: boolean, colour?: number}} Face
 */

const ROBOT =
  "M11 2h2v4h5a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h5z" +
  "M7 10v3h3v-3zm7 0v3h3v-3zm-6 6v2h8v-2z";

/**
 * A photo, a robot's head or an initial. A junior's is ringed, which shows where there is no room for a tag, and a
 * team's is a square of its colour.
 * @param {{player: Face}} props
 */
export function Avatar({ player: { name, photo, robot, junior, colour } }) {
  const look = junior ? "avatar of-junior" : "avatar";
  if (photo) return html`<img class=${look} src=${photo} alt="" />`;
  // "The Owls" and "The Foxes" need different initials.
  const letters = [...(colour === undefined ? name : name.replace(/^the\s+/i, ""))];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  return html`
    <span class=${look} data-colour=${colour} style=${{ "--hue": hue }} aria-hidden="true">
      ${robot ? html`<svg viewBox="0 0 24 24"><path fill-rule="evenodd" d=${ROBOT} /></svg>` : letters[0]?.toUpperCase()}
    </span>
  `;
}

/** @param {{player: Face}} props */
export const JuniorTag = ({ player }) => (player.junior ? html`<span class="tag junior">junior</span>` : null);

/**
 * An avatar and a name, with a robot or a junior labelled as one.
 * @param {{player: Face | undefined}} props
 */
export function Who({ player }) {
  if (!player) return null;
  return html`
    <span class="who">
      <${Avatar} player=${player} />
      <bdi class="clipped" title=${player.name}>${player.name}</bdi>
      ${player.robot && html`<span class="tag robot">robot</span>`}
      <${JuniorTag} player=${player} />
    </span>
  `;
}
