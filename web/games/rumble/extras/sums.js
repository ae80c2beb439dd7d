/** The extras that take a player and a sum: a bounty, a gift and a save. */

import { money, nameOf } from "../../../lib/format.js";
import { notices, play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { Chooser, Targets } from "./chooser.js";
import { myself, NAMES } from "./terms.js";

/** @import { Player, View } from "../../../lib/protocol.js" */
/** @import { ControlsProps } from "../../game.js" */

/**
 * @typedef {object} Purchase
 * @property {string} ask What to choose, and why.
 * @property {(sum: string, name: string) => string} deed
 * @property {(view: View, sum: number, target: Player) => string} after Where it leaves the player.
 */

/** @type {Purchase["after"]} */
const entryScore = ({ me, tally }, sum) =>
  `You walk in with ${money((me?.entry ?? 0) - sum)}${tally?.overtime ? ", or more if overtime climbs" : ""}.`;

/** @satisfies {Record<string, Purchase>} */
const PURCHASES = {
  bounties: {
    ask: "On whose head? Whoever tosses them out collects it, up to the ceiling. It comes out of your entry.",
    deed: (sum, name) => `Put ${sum} on ${name}`,
    after: entryScore,
  },
  gifts: {
    ask: "For whom? They get it now, and it comes out of your entry.",
    deed: (sum, name) => `Give ${sum} to ${name}`,
    after: entryScore,
  },
  saves: {
    ask: "Whom? You pay now, and they return with it as the next clue settles.",
    deed: (sum, name) => `Pay ${sum} to save ${name}`,
    after: (view, sum, { pledged = 0 }) =>
      `You keep ${money((myself(view).score ?? 0) - sum)}. They return with ${money(pledged + sum)}.`,
  },
};

/** The sums at one tap, as shares of a stake: $100, $500 and $1,000 of the usual one. */
const SHARES = [1 / 30, 1 / 6, 1 / 3];

/** @param {ControlsProps & {extra: keyof typeof PURCHASES, onClose: () => void}} props */
export function SumChooser({ connection, view, extra, onClose }) {
  const [chosen, setChosen] = useState("");
  const [wanted, setWanted] = useState(0);
  const [busy, setBusy] = useState(false);
  const { targets = [], most = 0, most_for: lower = {} } = view.me?.offers?.[extra] ?? {};
  const target = targets.includes(chosen) ? view.players?.[chosen] : undefined;
  useLayoutEffect(() => {
    if (!chosen || target || busy) return;
    notices.post(`${nameOf(view, chosen)} can no longer be chosen. Choose someone else.`);
    setChosen("");
  }, [chosen, target, busy]);

  const { ask, deed, after } = PURCHASES[extra];
  const frame = { title: NAMES[extra], step: chosen, onClose };
  if (!target) {
    /** @param {string} player */
    function note(player) {
      const { score = 0, pledged } = view.players?.[player] ?? {};
      if (extra !== "saves") return money(score);
      return pledged ? `${money(pledged)} so far` : "";
    }
    return html`
      <${Chooser} ...${frame} about=${ask}>
        <${Targets} view=${view} targets=${targets} note=${note} onChoose=${setChosen} />
      <//>
    `;
  }

  const limit = lower[chosen] ?? most;
  const amount = Math.min(wanted, limit);
  async function declare() {
    if (busy) return;
    setBusy(true);
    if (await play(connection, "declare", { extra, target: chosen, amount })) onClose();
    else setBusy(false);
  }
  const about = amount ? after(view, amount, target) : `How much? Up to ${money(limit)}.`;
  return html`
    <${Chooser} ...${frame} about=${about} onBack=${() => setChosen("")}>
      <${Sums} stake=${view.settings.stake} amount=${amount} limit=${limit} onChoose=${setWanted} />
      <button type="button" class="primary" disabled=${!amount} aria-busy=${busy} onClick=${declare}>
        <bdi class="clipped">${deed(amount ? money(amount) : "a sum", target.name)}</bdi>
      </button>
    <//>
  `;
}

/**
 * The sums to choose from. They are buttons, since a box would raise a keyboard over the buzzer and take its Space.
 * @param {{stake: number, amount: number, limit: number, onChoose: (sum: number) => void}} props
 */
function Sums({ stake, amount, limit, onChoose }) {
  const sums = SHARES.map((share) => Math.round(Number((stake * share).toPrecision(1))));
  const [step] = sums;
  const exactly = (/** @type {number} */ sum, label = money(sum)) => html`
    <button type="button" aria-pressed=${sum === amount} disabled=${sum > limit} onClick=${() => onChoose(sum)}>
      ${label}
    </button>
  `;
  return html`
    <div class="sums" role="group" aria-label="Sum" data-repeats>
      <button
        type="button"
        aria-label="${money(step)} less"
        disabled=${amount <= step}
        onClick=${() => onChoose(amount - step)}
      >
        −
      </button>
      ${sums.map((sum) => exactly(sum))} ${exactly(limit, "Most")}
      <button
        type="button"
        aria-label="${money(step)} more"
        disabled=${amount >= limit}
        onClick=${() => onChoose(amount + step)}
      >
        +
      </button>
    </div>
  `;
}
