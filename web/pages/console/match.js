import { get } from "../../device/net/api.js";
import { beforeTheBell, isRumble } from "../../lib/stages.js";
import { Question } from "../../ui/dialog.js";
import { useLoaded } from "../../ui/hooks.js";
import { html, useState } from "../../vendor/preact.js";

/** @import { View } from "../../lib/view.js" */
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
      <button
        disabled=${!skippable || room.paused}
        aria-label="Skip the ${stage.occasion ?? "rules"}"
        onClick=${() => send("skip", { turn: stage.id })}
      >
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
    ${
      asking &&
      html`
        <${Question}
          title="End the match now?"
          no="Keep playing"
          yes="End it now"
          onYes=${() => send("end")}
          onClose=${() => setAsking(false)}
        >
          The highest score ${isRumble(view) ? "in the ring " : ""}wins.
        <//>
      `
    }
  `;
}

/**
 * Hands the match to Mike or takes it from him. While that waits for a clue to end, it calls it off.
 * @param {{view: View, send: Send}} props
 */
function HostSwitch({ view, send }) {
  const { human = false, host_changing } = view.room;
  const [label, when] = wording(view);
  return html`
    <button
      class="host-switch ${host_changing ? "waiting" : ""}"
      disabled=${view.stage.name === "over"}
      onClick=${() => send("set_host", { human: host_changing ? human : !human })}
    >
      ${label} <small>${when}</small>
    </button>
  `;
}

/** @param {View} view */
function wording(view) {
  const { human, host_changing } = view.room;
  if (host_changing) {
    return human ? ["Keep hosting", "or Mike has the next clue"] : ["Leave it to Mike", "or you have the next clue"];
  }
  const atOnce = beforeTheBell(view) || ["spotlight", "pick", "over"].includes(view.stage.name);
  return [human ? "Hand to Mike" : "Take from Mike", atOnce ? "at once" : "after this clue"];
}
