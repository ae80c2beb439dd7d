import { get } from "../../device/net/api.js";
import { roomSummary } from "../../device/net/room.js";
import { FIRST_PRESET, gameOf, GAMES, gameWithPreset } from "../../games/registry.js";
import { mountWhen, roomCode, term, Wordmark } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";

/** @import { Settings } from "../../lib/protocol.js" */
/** @import { Whose } from "../../games/rulebook.js" */

const asked = new URLSearchParams(location.search).get("preset");
const preset = asked && gameWithPreset(asked) ? asked : FIRST_PRESET;

async function load() {
  if (roomCode) {
    const room = await roomSummary(roomCode);
    // The host may have changed since set-up.
    return { ...room, settings: { ...room.settings, human_host: Boolean(room.human) } };
  }
  const { presets } = await get("/api/server");
  return { game: /** @type {string} */ (gameWithPreset(preset)), settings: presets[preset] };
}

function Presets() {
  const games = Object.values(GAMES).map(({ title, presets }) => {
    const links = presets.map(
      ({ value, label }) => html`
        <a
          class="button ${value === preset ? "primary" : ""}"
          aria-current=${value === preset && "page"}
          href="?preset=${value}"
          >${label}</a
        >
      `,
    );
    return html`<div><span class="eyebrow">${title}</span>${links}</div>`;
  });
  return html`<nav aria-label="Games and presets">${games}</nav>`;
}

/** @param {{game: string, settings: Settings, code?: string, mode?: string} & Whose} room */
function Rules(room) {
  const { title: heading, summary, chapters } = gameOf(room).rulebook;
  const sections = chapters(room.settings, room)
    .filter(({ rules }) => rules.some(Boolean))
    .map(
      ({ title, about, rules }) => html`
        <section class="panel">
          <h2>${title}</h2>
          ${about && html`<p class="muted">${about}</p>`}
          <dl>${rules.map((rule) => rule && term(...rule))}</dl>
        </section>
      `,
    );
  return html`
    <main class="rules" data-stage="rules">
      <${Wordmark} />
      ${!roomCode && html`<${Presets} />`}
      <header>
        <h1>${heading}</h1>
        <p>${summary(room)}</p>
        <p class="muted">
          ${room.code ? `As set for room ${room.code}: ${room.mode}.` : "These are this preset's numbers. A host can change them."}
        </p>
      </header>
      ${sections}
    </main>
  `;
}

mountWhen(load(), Rules);
