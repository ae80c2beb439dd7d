/** Taking aim. The gap between clues is short, so a choice made during a clue waits for the next. */

import { money, nameOf, percent } from "../../../lib/format.js";
import { ringOf } from "../../../ui/players/ring.js";
import { notices } from "../../../ui/seat/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { Chooser, firstClick, Targets } from "./chooser.js";
import { myself } from "./terms.js";

/** @import { View } from "../../../lib/view.js" */
/** @import { Scene } from "../../../ui/seat/seat.js" */
/** @typedef {{target?: string}} Wish An aim that the server has yet to take. With no target, it drops one. */
/** @typedef {{wish: Wish | undefined, choose: (target?: string) => void}} Aim */

/** @param {View | undefined} view */
const inTheGap = (view) => view?.stage.name === "pick" && !view.room.paused && Boolean(view.me?.offers?.targeting);

/**
 * @param {Scene} scene
 * @returns {Aim}
 */
export function useAim({ seat: { connection }, view }) {
  const [wish, setWish] = useState(/** @type {Wish | undefined} */ (undefined));
  const { aim, status } = myself(view);
  const lost = wish?.target !== undefined && view.players?.[wish.target]?.status !== "ring";
  const moot = status !== "ring" || wish?.target === aim;
  const sendable = () => connection.status === "online" && inTheGap(connection.view);

  useLayoutEffect(() => {
    if (!wish) return;
    if (lost && !moot) notices.post(`${nameOf(view, wish.target)} has left the ring. Choose another target.`);
    if (lost || moot) return setWish(undefined);
    if (!sendable()) return;
    const { target } = wish;
    connection.send("declare", { extra: "targeting", target, withdraw: !target }).then(({ error }) => {
      // The next clue got there first, so it waits for the gap after.
      if (error && !sendable()) return;
      notices.post(error?.message);
      setWish((latest) => (latest === wish ? undefined : latest));
    });
  }, [wish, lost, moot, sendable()]);

  return { wish, choose: (target) => setWish({ target }) };
}

/** @param {Scene & {aim: Aim, onClose: () => void}} props */
export function AimChooser({ view, aim, onClose }) {
  const rivals = ringOf(view).flatMap(([player]) => (player === view.me?.player ? [] : player));
  const chosen = aim.wish ? aim.wish.target : myself(view).aim;
  /** @param {string} [target] */
  function choose(target) {
    aim.choose(target);
    onClose();
  }
  return html`
    <${Chooser} title="Aim" about=${stakes(view, rivals.length)} onClose=${onClose}>
      <${Targets}
        view=${view}
        targets=${rivals}
        chosen=${chosen}
        note=${(/** @type {string} */ player) => money(view.players?.[player]?.score ?? 0)}
        onChoose=${choose}
      >
        <button type="button" disabled=${!chosen} onClick=${firstClick(choose)}>Drop aim</button>
      <//>
    <//>
  `;
}

/**
 * Both sides of an aim, worked out for the cheapest clue.
 * @param {View} view
 * @param {number} rivals
 */
function stakes({ board, settings: { backfire } }, rivals) {
  const value = board?.values[0] ?? 0;
  const pot = value * rivals;
  const risk = backfire ? `you pay ${percent(backfire)} of it on top: ${money(Math.round(pot * backfire))}` : "you pay nothing extra";
  return `Take a clue and they pay the whole pot: ${money(pot)} on a ${money(value)} clue. If they take it, ${risk}.`;
}
