import { get } from "../device/api.js";
import { Question } from "../ui/dialog.js";
import { useLoaded } from "../ui/hooks.js";
import { isRumble } from "../ui/stages.js";
import { html, useState } from "../vendor/preact.js";
import { HostSwitch } from "./host-switch.js";

/** @import { View } from "../device/view.js" */
/** @import { Send } from "./main.js" */

const SKILLS = { rookie: "Rookie", regular: "Regular", champion: "Champion" };

/** @param {{view: View, send: Send}} props */
export function MatchControls({ view, send }) {
  const { stage, room } = view;
  const [skill, setSkill] = useState("regular");
  const [asking, setAsking] = useState(false);
  const over = stage.name === "over";
  const playing = !over && stage.name !== "lobby";
  const most = useLoaded(() => get("/api/server")).value?.games[room.game].most_players;
  const full = Object.values(view.players ?? {}).filter(({ removed }) => !removed).length >= most;
  const skippable = stage.name === "opening" || stage.name === "spotlight";
  return html`
    <div class="controls" role="group" aria-label="Match">
      <button class="primary" disabled=${stage.name !== "lobby"} onClick=${() => send("start")}>Start</button>
      <button disabled=${!skippable || room.paused} aria-label="Skip the ${stage.occasion ?? "rules"}" onClick=${() => send("skip", { turn: stage.id })}>
        Skip
      </button>
      <button class="pause" disabled=${!playing} onClick=${() => send(room.paused ? "resume" : "pause")}>
        ${room.paused ? "Resume" : "Pause"}
      </button>
      <button class="danger" disabled=${!playing} onClick=${() => setAsking(true)}>End match</button>
    </div>
    <div class="controls">
      <${HostSwitch} view=${view} send=${send} />
      <select
        aria-label="Robot's skill"
        value=${skill}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => setSkill(target.value)}
      >
        ${Object.entries(SKILLS).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
      </select>
      <button
        data-repeats
        disabled=${over || full}
        title=${full ? `This game seats ${most} players` : undefined}
        onClick=${() => send("add_robot", { skill })}
      >
        Add robot
      </button>
    </div>
    ${asking &&
    html`
      <${Question} title="End the match now?" no="Keep playing" yes="End it now" onYes=${() => send("end")} onClose=${() => setAsking(false)}>
        The highest score ${isRumble(view) ? "in the ring " : ""}wins.
      <//>
    `}
  `;
}
