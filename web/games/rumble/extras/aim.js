/** Taking aim. The gap between clues is short, so a choice made during a clue waits for the next. */

import { money, nameOf, percent } from "../../../lib/format.js";
import { inPlay } from "../../../lib/stages.js";
import { notices } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { Chooser, Targets } from "./chooser.js";
import { myself } from "./terms.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { ControlsProps } from "../../game.js" */
/** @typedef {{target?: string}} PendingAim An aim that the server has yet to take. With no target, it drops one. */
/** @typedef {{pending: PendingAim | undefined, choose: (target?: string) => void}} Aim */

/** @param {View | undefined} view */
const inTheGap = (view) => view?.stage.name === "pick" && !view.room.paused && Boolean(view.me?.offers?.targeting);

/**
 * @param {ControlsProps} props
 * @returns {Aim}
 */
export function useAim({ connection, view }) {
  const [pending, setPending] = useState(/** @type {PendingAim | undefined} */ (undefined));
  const { aim, status } = myself(view);
  const lost = pending?.target !== undefined && view.players?.[pending.target]?.status !== "ring";
  const moot = status !== "ring" || pending?.target === aim;
  const sendable = () => connection.status === "online" && inTheGap(connection.view);

  useLayoutEffect(() => {
    if (!pending) return;
    if (lost && !moot) notices.post(`${nameOf(view, pending.target)} has left the ring. Choose another target.`);
    if (lost || moot) return setPending(undefined);
    if (!sendable()) return;
    const { target } = pending;
    connection.send("declare", { extra: "targeting", target, withdraw: !target }).then(({ error }) => {
      // The next clue got there first, so it waits for the gap after.
      if (error && !sendable()) return;
      notices.post(error?.message);
      setPending((latest) => (latest === pending ? undefined : latest));
    });
  }, [pending, lost, moot, sendable()]);

  return { pending, choose: (target) => setPending({ target }) };
}

/** @param {ControlsProps & {aim: Aim, onClose: () => void}} props */
export function AimChooser({ view, aim, onClose }) {
  const rivals = inPlay(view).flatMap(([player]) => (player === view.me?.player ? [] : player));
  const chosen = aim.pending ? aim.pending.target : myself(view).aim;
  /** @param {string} [target] */
  function choose(target) {
    aim.choose(target);
    onClose();
  }
  return html`
    <${Chooser} title="Aim" about=${bothSides(view)} onClose=${onClose}>
      <${Targets}
        view=${view}
        targets=${rivals}
        chosen=${chosen}
        note=${(/** @type {string} */ player) => money(view.players?.[player]?.score ?? 0)}
        onChoose=${choose}
      >
        <button type="button" disabled=${!chosen} onClick=${() => choose()}>Drop aim</button>
      <//>
    <//>
  `;
}

/**
 * Both sides of an aim. Its sums depend on the clue and on who rides, so the aim's button gives them during each clue.
 * @param {View} view
 */
function bothSides({ settings: { backfire } }) {
  const risk = backfire ? `your share and ${percent(backfire)} of the pot` : "only your share";
  return `Take a clue and they pay the whole pot. If they take it, you pay ${risk}, or the pot if they aim at you.`;
}
