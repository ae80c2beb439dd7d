/** The extras, in a row of their own. Each keeps its place, and lights up when it can be used. */

import { Fit } from "../../../ui/fit.js";
import { Icon } from "../../../ui/players/marks.js";
import { useKey } from "../../../ui/seat/keyboard.js";
import { play } from "../../../ui/seat/notices.js";
import { isMyTurn } from "../../../ui/seat/seat.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { AimChooser, useAim } from "./aim.js";
import { firstClick } from "./chooser.js";
import { SumChooser } from "./sums.js";
import { NAMES, onTheSidelines, terms } from "./terms.js";

/** @import { Extra, View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/** @type {Record<string, Extra[] | undefined>} */
const BY_STATUS = { ring: ["top_rope", "targeting", "saves"], queue: ["bounties", "gifts"] };

/**
 * Whether this match has any extra that a player declares.
 * @param {View} view
 */
export const hasExtras = ({ settings }) => Object.keys(NAMES).some((extra) => settings[extra]);

/** @param {SeatProps} props */
export function Extras({ seat, view }) {
  const { me, players, settings, stage } = view;
  const [opened, setOpened] = useState(/** @type {Extra | undefined} */ (undefined));
  const aim = useAim({ seat, view });
  const status = players?.[me?.player ?? ""]?.status ?? "";
  const decided = stage.name === "closing" || stage.name === "over";
  const mine = decided ? [] : (BY_STATUS[status] ?? []).filter((extra) => settings[extra]);

  // An aim can be chosen at any time, since the page holds it for the next gap.
  const offered = (/** @type {Extra} */ extra) =>
    mine.includes(extra) && (extra === "targeting" || Boolean(me?.offers?.[extra]));
  const choosing = opened && offered(opened) ? opened : undefined;
  useLayoutEffect(() => setOpened(choosing), [choosing, opened]);

  const answering = stage.name === "answer" && isMyTurn(view);
  useKey("s", () => offered("saves") && !answering && setOpened(choosing === "saves" ? undefined : "saves"));

  /** @param {Extra} extra */
  function control(extra) {
    const { label, cost, taken } = terms(extra, view, aim.pending);
    const climb = () =>
      play(seat.connection, "declare", { extra, withdraw: Boolean(me?.offers?.top_rope?.can_withdraw) });
    return html`
      <button
        type="button"
        key=${extra}
        data-extra=${extra}
        data-taken=${String(Boolean(taken))}
        aria-keyshortcuts=${extra === "saves" ? "S" : undefined}
        disabled=${!offered(extra)}
        onClick=${firstClick(extra === "top_rope" ? climb : () => setOpened(extra))}
      >
        <b><${Icon} name=${extra} /><bdi class="clipped">${label}</bdi>${extra === "saves" && html`<kbd>S</kbd>`}</b>
        <small><${Fit}>${cost}<//></small>
      </button>
    `;
  }

  const Chooser = choosing === "targeting" ? AimChooser : SumChooser;
  const close = () => setOpened(undefined);
  return html`
    <section class="extras" aria-label="Extras" onKeyDown=${keepSpace} onKeyUp=${keepSpace}>
      <div class="offers" inert=${Boolean(choosing)}>
        ${mine.length ? mine.map(control) : !decided && html`<p class="muted"><${Fit}>${onTheSidelines(view)}<//></p>`}
      </div>
      ${choosing && html`<${Chooser} key=${choosing} seat=${seat} view=${view} extra=${choosing} aim=${aim} onClose=${close} />`}
    </section>
  `;
}

/**
 * Keep Space for buzzing. One that comes just after a race must not spend money, so these take Enter.
 * @param {KeyboardEvent} event
 */
function keepSpace(event) {
  if (event.key === " ") event.preventDefault();
}
