import { get, roomPath } from "../device/api.js";
import { useLoaded } from "../ui/hooks.js";
import { DeadEnd, mount, roomCode, Wordmark } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { chapters } from "./chapters.js";

async function load() {
  if (roomCode) return get(roomPath(roomCode));
  const { presets } = await get("/api/server");
  return { mode: "Arcade", settings: presets.arcade, chaos: presets.chaos };
}

function Rules() {
  const { value: room, error } = useLoaded(load);
  if (error) return html`<${DeadEnd} message=${error.message} />`;
  if (!room) return null;

  const sections = chapters(room.settings, room.chaos).filter(({ rules }) => rules.some(Boolean)).map(
    ({ title, about, rules }) => html`
      <section class="panel">
        <h2>${title}</h2>
        ${about && html`<p class="muted">${about}</p>`}
        <dl>${rules.map((rule) => rule && html`<dt>${rule[0]}</dt><dd>${rule[1]}</dd>`)}</dl>
      </section>
    `,
  );
  return html`
    <main class="rules" data-stage="rules">
      <${Wordmark} />
      <header>
        <h1>How to Rumble</h1>
        <p>Take a clue and the whole ring pays you. Drop below zero and you are out. Outlast everyone to win.</p>
        <p class="muted">
          ${room.code ? `As set for room ${room.code}: ${room.mode}.` : "These are the Arcade numbers. A host can change them."}
        </p>
      </header>
      ${sections}
    </main>
  `;
}

mount(Rules);
