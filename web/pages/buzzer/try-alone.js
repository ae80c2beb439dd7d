/** "Try it alone": a match against robots, which the player's own page sets up as its host. */

import { gameOf } from "../../games/registry.js";
import { beforeTheBell } from "../../lib/stages.js";
import { sleep } from "../../lib/waiting.js";
import { openConsole } from "../../match/seat/hosting.js";

/** @import { Message, Skill, View } from "../../lib/protocol.js" */
/** @import { Seat } from "../../match/seat/seat.js" */

/** A player who ignores the browser's question about the microphone still gets their match. */
const PROMPT_TIMEOUT_MS = 8000;
/** @type {Skill[]} */
const STARTERS = ["rookie", "regular"];

/**
 * Seat the robots and start the match. The game may have some of them come late.
 * @param {Seat} seat
 * @param {Promise<void>} prompt The browser's question about the microphone.
 * @returns {Promise<string | undefined>} What went wrong.
 */
export async function tryAlone(seat, prompt) {
  await Promise.race([prompt, sleep(PROMPT_TIMEOUT_MS)]);
  const hostConsole = openConsole(seat);
  if (!hostConsole) return;
  try {
    while (!hostConsole.refusal) {
      const move = hostConsole.view && hostConsole.status === "online" ? nextMove(hostConsole.view) : "wait";
      if (move === "done") return;
      const reply = move === "wait" ? undefined : await hostConsole.send(...move);
      if (reply?.error && reply.error.code !== "offline") return reply.error.message;
      if (!reply?.ok) await hostConsole.next();
    }
    return hostConsole.refusal.message;
  } finally {
    hostConsole.close();
  }
}

/**
 * What is still to do. It goes by the view alone, so that it can carry on after a reload or a lost connection.
 * @param {View} view
 * @returns {Message | "wait" | "done"}
 */
function nextMove(view) {
  const seated = Object.values(view.players ?? {}).filter(({ robot }) => robot).length;
  const skill = [...STARTERS, ...(gameOf(view.room).demo.latecomers ?? [])].at(seated);
  if (view.stage.name === "lobby" && seated >= STARTERS.length) return ["start"];
  if (!skill || view.stage.name === "over") return "done";
  // Whoever joins during the opening is in the draw.
  return seated >= STARTERS.length && beforeTheBell(view) ? "wait" : ["add_robot", { skill }];
}
