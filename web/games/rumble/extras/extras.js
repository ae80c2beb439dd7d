/** The extras, in a row of their own. Each keeps its place, and lights up when it can be used. */

import { isMyTurn } from "../../../lib/stages.js";
import { Fit } from "../../../ui/fit.js";
import { useKey } from "../../../ui/input/keyboard.js";
import { notices, play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { AimChooser, useAim } from "./aim.js";
import { SumChooser } from "./sums.js";
import { Icon, onTheSidelines, terms, whyNot } from "./terms.js";

/** @import { Extra } from "./terms.js" */
/** @import { ControlsProps } from "../../game.js" */

/** @type {Record<string, Extra[] | undefined>} */
const BY_STATUS = { ring: ["top_rope", "targeting", "saves"], queue: ["bounties", "gifts"] };

/** @param {ControlsProps} props */
export function Extras({ connection, view, hidden }) {
  const { me, players, settings, stage } = view;
  const [opened, setOpened] = useState(/** @type {Extra | undefined} */ (undefined));
  const aim = useAim({ connection, view });
  const status = players?.[me?.player ?? ""]?.status ?? "";
  const decided = stage.name === "closing" || stage.name === "over";
  const mine = decided ? [] : (BY_STATUS[status] ?? []).filter((extra) => settings[extra]);

  // An aim can be chosen at any time, since the page holds it for the next gap.
  const offered = (/** @type {Extra} */ extra) =>
    mine.includes(extra) && (extra === "targeting" || Boolean(me?.offers?.[extra]));
  const choosing = opened && !hidden && offered(opened) ? opened : undefined;
  useLayoutEffect(() => setOpened(choosing), [choosing, opened]);

  /** An extra that cannot be used says why, so that no tap goes unanswered. @param {Extra} extra */
  function use(extra) {
    if (!offered(extra)) notices.post(whyNot(extra, view));
    else if (extra !== "top_rope") setOpened(choosing === extra ? undefined : extra);
    else play(connection, "declare", { extra, withdraw: Boolean(me?.offers?.top_rope?.can_withdraw) });
  }

  const answering = stage.name === "answer" && isMyTurn(view);
  useKey("s", () => mine.includes("saves") && !answering && !hidden && use("saves"));
  if (hidden) return null;

  /** @param {Extra} extra */
  function control(extra) {
    const { label, cost, taken } = terms(extra, view, aim.pending);
    return html`
      <button
        type="button"
        key=${extra}
        data-extra=${extra}
        data-taken=${String(Boolean(taken))}
        aria-keyshortcuts=${extra === "saves" ? "S" : undefined}
        data-offered=${String(offered(extra))}
        onClick=${() => use(extra)}
      >
        <b><${Icon} name=${extra} /><bdi class="clipped">${label}</bdi>${extra === "saves" && html`<kbd>S</kbd>`}</b>
        <small><${Fit}>${cost}<//></small>
      </button>
    `;
  }

  const inUse = choosing || me?.stakes || mine.some((extra) => terms(extra, view, aim.pending).taken);
  const aside = decided || ((stage.name === "race" || stage.name === "answer") && !inUse);
  const Chooser = choosing === "targeting" ? AimChooser : SumChooser;
  const close = () => setOpened(undefined);
  return html`
    <section class="extras" aria-label="Extras" data-aside=${String(aside)} onKeyDown=${keepSpace} onKeyUp=${keepSpace}>
      <div class="offers" inert=${Boolean(choosing)}>
        ${mine.length ? mine.map(control) : !decided && html`<p class="muted"><${Fit}>${onTheSidelines(view)}<//></p>`}
      </div>
      ${choosing && html`<${Chooser} key=${choosing} connection=${connection} view=${view} extra=${choosing} aim=${aim} onClose=${close} />`}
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
