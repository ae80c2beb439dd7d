import { beforeTheBell } from "../ui/stages.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */
/** @import { Send } from "./main.js" */

/**
 * Hands the match to Mike or takes it from him. While that waits for a clue to end, it calls it off.
 * @param {{view: View, send: Send}} props
 */
export function HostSwitch({ view, send }) {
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
