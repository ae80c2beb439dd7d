import { get } from "../../device/net/api.js";
import { AddRobot } from "../../match/hosting.js";
import { useLoaded } from "../../ui/hooks.js";
import { html, useState } from "../../vendor/preact.js";
import { EndQuestion } from "./questions.js";

/** @import { Skill, View } from "../../lib/protocol.js" */
/** @import { ConsoleProps } from "./main.js" */

/** @param {ConsoleProps} props */
export function MatchControls({ view, send }) {
  const { stage, room } = view;

  const over = stage.name === "over";
  const playing = !over && stage.name !== "lobby";
  const sizes = useLoaded(() => get("/api/server")).value?.games[room.game];
  const most = view.teams ? sizes?.most_in_teams : sizes?.most_players;
  const full = Object.values(view.players ?? {}).filter(({ removed }) => !removed).length >= most;
  const skippable = stage.name === "opening" || stage.name === "spotlight";
  const [ending, setEnding] = useState(false);
  if (ending && !playing) setEnding(false);
  return html`
    <div class="controls" role="group" aria-label="Match">
      <button class="primary" disabled=${stage.name !== "lobby"} onClick=${() => send("start")}>Start</button>
      <button
        disabled=${!skippable || room.paused}
        data-subject=${stage.id}
        aria-label="Skip the ${stage.occasion ?? "rules"}"
        onClick=${() => send("skip", { turn: stage.id })}
      >
        Skip
      </button>
      <button class="pause" disabled=${!playing} onClick=${() => send(room.paused ? "resume" : "pause")}>
        ${room.paused ? "Resume" : "Pause"}
      </button>
      <button class="danger" disabled=${!playing} onClick=${() => setEnding(true)}>End match</button>
    </div>
    ${ending && html`<${EndQuestion} view=${view} send=${send} onClose=${() => setEnding(false)} />`}
    <div class="controls">
      <${HostSwitch} view=${view} send=${send} />
      <${AddRobot}
        disabled=${over || full}
        title=${full ? `This game seats ${most} players` : undefined}
        onAdd=${(/** @type {Skill} */ skill) => send("add_robot", { skill })}
        >Add robot<//
      >
    </div>
  `;
}

/**
 * The button that hands the match to Mike or takes it from him, or calls off a change that waits for a clue to end.
 * @param {ConsoleProps} props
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
  const atOnce = view.clue ? view.clue.manner === "write_in" : view.stage.name !== "ballot";
  return [human ? "Hand to Mike" : "Take from Mike", atOnce ? "at once" : "after this clue"];
}
