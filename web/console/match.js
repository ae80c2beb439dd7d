import { html, useRef, useState } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */
/** @import { Send } from "./main.js" */

const SKILLS = { rookie: "Rookie", regular: "Regular", champion: "Champion" };

/** @param {{view: View, send: Send}} props */
export function MatchControls({ view: { stage, room }, send }) {
  const [skill, setSkill] = useState("regular");
  const question = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const over = stage.name === "over";
  const playing = !over && stage.name !== "lobby";
  return html`
    <div class="controls" role="group" aria-label="Match">
      <button class="primary" disabled=${stage.name !== "lobby"} onClick=${() => send("start")}>Start</button>
      <button disabled=${stage.name !== "opening" || room.paused} aria-label="Skip the rules" onClick=${() => send("skip", { turn: stage.id })}>
        Skip
      </button>
      <button class="pause" disabled=${!playing} onClick=${() => send(room.paused ? "resume" : "pause")}>
        ${room.paused ? "Resume" : "Pause"}
      </button>
      <button class="danger" disabled=${!playing} onClick=${() => question.current?.showModal()}>End match</button>
    </div>
    <div class="controls">
      <select
        aria-label="Robot's skill"
        value=${skill}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => setSkill(target.value)}
      >
        ${Object.entries(SKILLS).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
      </select>
      <button disabled=${over} onClick=${() => send("add_robot", { skill })}>Add robot</button>
    </div>
    <dialog ref=${question} class="panel" aria-labelledby="end-question">
      <form method="dialog">
        <h2 id="end-question">End the match now?</h2>
        <p>The highest score in the ring wins. This cannot be undone.</p>
        <div class="controls">
          <button autofocus>Keep playing</button>
          <button class="danger" onClick=${() => send("end")}>End it now</button>
        </div>
      </form>
    </dialog>
  `;
}
