/** What most stages of the buzzer are built from: the live clue, and a heading with its countdown. */

import { fullName } from "../../../lib/contestants.js";
import { money, worth } from "../../../lib/format.js";
import { soloWager } from "../../../lib/wagers.js";
import { Spelling, Year } from "../../../match/board.js";
import { ChoiceButtons, ClueBody } from "../../../match/clue.js";
import { Countdown } from "../../../match/timers.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { useIdleSpace } from "../../../ui/input/keyboard.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { SeatProps } from "../seat.js" */

/**
 * The live clue. Its text waits for Mike's voice, so that nobody reads ahead of the room.
 * @param {SeatProps & {choosing?: boolean}} props While the player is `choosing`, the choices are buttons elsewhere.
 */
export function Clue({ seat, view: { clue, stage, me }, choosing }) {
  const now = useTimeAt(seat.connection.clock, [clue?.shown]);
  const [enlarged, setEnlarged] = useState(/** @type {string | undefined} */ (undefined));
  if (!clue) return html`<section class="clue"></section>`;
  const wager = clue.manner === "solo" ? soloWager(clue) : seat.device.shared ? undefined : me?.wager;
  const stake = wager === undefined || stage.name === "reveal" ? worth(clue) : `Wager ${money(wager)}`;
  return html`
    <section class="clue" aria-label="Clue" key=${clue.id}>
      <header>
        <h2>${clue.title}</h2>
        <span class="worth"><${Spelling} of=${clue} /><${Year} clue=${clue} /><span class="money">${stake}</span></span>
        ${clue.note && html`<p title=${clue.note}>${clue.note}</p>`}
      </header>
      <${ClueBody}
        clue=${choosing ? { ...clue, choices: undefined } : clue}
        shown=${now >= (clue.shown ?? Infinity)}
        silent=${seat.speaker.state !== "on" && !seat.speaker.standingBy}
        onEnlarge=${() => setEnlarged(clue.picture)}
      />
    </section>
    ${
      enlarged &&
      enlarged === clue.picture &&
      html`<button type="button" class="enlarged" onClick=${() => setEnlarged(undefined)}>
        <img src=${enlarged} alt="" draggable=${false} /> Back to the clue
      </button>`
    }
  `;
}

/**
 * The live clue's choices, if it has any, for this player to answer with.
 * @param {SeatProps & {chosen: string, onChoose: (text: string) => void}} props
 */
export function Choose({ seat, view: { clue }, ...answer }) {
  const now = useTimeAt(seat.connection.clock, [clue?.shown]);
  if (!clue?.choices) return null;
  return html`<${ChoiceButtons} choices=${clue.choices} hidden=${now < (clue.shown ?? Infinity)} ...${answer} />`;
}

/** @param {SeatProps & {children: unknown}} props */
export const TimedHeading = ({ seat, view, children }) => html`
  <header class="call">${children}<${Countdown} stage=${view.stage} clock=${seat.connection.clock} /></header>
`;

/**
 * The panel for a player who has nothing to do in this stage. `who` is doing something, if anyone.
 * @param {SeatProps & {who?: string, heading: string, children: unknown}} props
 */
export function LookingOn({ seat, view, who, heading, children }) {
  useIdleSpace();
  return html`
    <div class="panel looking-on">
      <${TimedHeading} seat=${seat} view=${view}>
        <h2 role="status">${who && html`<bdi class="clipped">${fullName(view, who)}</bdi>${" "}`}${heading}</h2>
      <//>
      ${children}
    </div>
  `;
}
