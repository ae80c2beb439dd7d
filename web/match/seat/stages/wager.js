/** Wagers: the open one on a Daily Double, spoken or set, and the Final's secret ones. */

import { change, money, nameOf, wagerRange, worth } from "../../../lib/format.js";
import { amountIn, soloWager, wagerFault } from "../../../lib/wagers.js";
import { Spelling } from "../../../match/board.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useObserved } from "../../../ui/hooks.js";
import { useAutofocus } from "../../../ui/input/keyboard.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html } from "../../../vendor/preact.js";
import { useMicrophone } from "../microphone.js";
import { captainOf } from "../team.js";
import { DoneList, SittingOut } from "./final.js";
import { Clue, LookingOn, TimedHeading } from "./parts.js";

/** @import { Limits, View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function Wager({ seat, view }) {
  const { stage, me } = view;
  return html`
    <div class="scene wager" key=${stage.id}>
      <${WagerHeading} view=${view} />
      ${me?.limits ? html`<${MyWager} seat=${seat} view=${view} limits=${me.limits} />` : html`<${TheirWager} seat=${seat} view=${view} />`}
    </div>
  `;
}

/** @param {{view: View}} props */
export const WagerHeading = ({ view: { clue } }) => html`
  <header class="billing">
    <p class="eyebrow">${clue && worth(clue)} <${Spelling} of=${clue} /></p>
    <h2>${clue?.title}</h2>
    ${clue?.note && html`<p class="clipped small" title=${clue.note}>${clue.note}</p>`}
  </header>
`;

/** @param {SeatProps & {limits: Limits}} props */
function MyWager({ seat, view, limits }) {
  const { recogniser } = seat;
  const { stage, room, me } = view;
  const placed = me?.wager;
  const contents = useObserved(seat.outbox).contents(view);
  const { draft, typed, unsent, keep } = contents;
  // Once a sum has been taken the box follows the wager, which a console can still change.
  const taken = draft?.submitted && !unsent && stage.placed?.includes(me?.player ?? "");
  const editing = typed !== undefined && !taken;
  const text = editing ? typed : String(placed ?? "");
  const changed = editing && text !== "" && amountIn(text) !== placed;

  const spoken = !stage.secret && !room.human;
  const { live, words, failure } = useMicrophone(seat, stage, spoken && !changed, {
    // A correction takes the place of what was said before.
    join: false,
    keeps: true,
    onPause: (words, alternatives) => keep({ text: words, spoken: true, alternatives }),
  });

  const misheard = draft?.spoken && contents.refusal && `${contents.refusal} Mike heard “${draft.text}”.`;
  const refusal = misheard || wagerFault(text, limits, placed) || waitingToSend(contents, view) || contents.refusal;

  function advice() {
    if (changed) return "Confirm it when you are sure. If the time runs out, it counts.";
    if (stage.secret)
      return placed === undefined
        ? `${view.teams ? "No other team" : "Nobody"} sees it until your reveal.`
        : "Your wager is in. You can still change it.";
    if (placed !== undefined)
      return `It stands when the time is up. ${live ? "Say or set" : "Set"} another to correct it.`;
    if (room.human) return "Tell the host, or set it here.";
    if (failure || recogniser.state === "unavailable") return "Set your wager here.";
    if (words) return html`<q>${words}</q>`;
    return live ? "Say a sum or “all of it”, or set it here." : "Set it here, or say it after Mike.";
  }

  return html`
    <form
      class="panel"
      data-listening=${String(Boolean(live))}
      onSubmit=${submitting(() => keep({ text, submitted: true }))}
    >
      <${TimedHeading} seat=${seat} view=${view}>
        <div>
          <h2>${view.teams ? "Team wager" : "Your wager"}${live && html`<span class="on-air">Listening</span>`}</h2>
          <p>${wagerRange(limits)}</p>
        </div>
      <//>
      <${Amount} amount=${placed} />
      <p class="advice ${refusal ? "bad" : "muted"}" role="status">${refusal || advice()}</p>
      <${WagerBox}
        text=${text}
        limits=${limits}
        score=${view.players?.[me?.player ?? ""]?.score}
        onChange=${(/** @type {string} */ text) => keep({ text })}
      />
      ${stage.secret && html`<${DoneList} view=${view} />`}
    </form>
  `;
}

/** @param {SeatProps} props */
function TheirWager({ seat, view }) {
  const { player, limits, amount } = view.stage;
  if (captainOf(view)) return html`<${CaptainsWager} seat=${seat} view=${view} />`;
  if (!limits) return html`<${SittingOut} seat=${seat} view=${view} />`;
  return html`
    <${LookingOn} seat=${seat} view=${view} who=${player} heading="is wagering">
      <${Amount} amount=${amount} />
      <p class="muted">Allowed: ${wagerRange(limits)}</p>
    <//>
  `;
}

/**
 * What this player's captain has entered for the team.
 * @param {SeatProps} props
 */
function CaptainsWager({ seat, view }) {
  const { stage, me } = view;
  const typed = amountIn(me?.draft?.text ?? "");
  const { limits } = stage;
  return html`
    <${LookingOn} seat=${seat} view=${view} heading="Your team's wager">
      <${Amount} amount=${typed ?? me?.wager} />
      <p class="muted">
        <bdi>${nameOf(view, captainOf(view))}</bdi>, your captain, sets it.${" "}
        ${limits && `Allowed: ${wagerRange(limits)}. `}${stage.secret && "No other team sees it."}
      </p>
      ${stage.secret && html`<${DoneList} view=${view} />`}
    <//>
  `;
}

/** @param {{amount: number | undefined}} props */
const Amount = ({ amount }) => html`
  <output class="amount money" aria-label="Wager" data-placed=${String(amount !== undefined)}>
    ${amount === undefined ? "No wager yet" : money(amount)}
  </output>
`;

/**
 * Somebody else's Daily Double, on which there is nothing to press.
 * @param {SeatProps} props
 */
export const TheirSolo = ({ seat, view }) => html`
  <div class="scene race">
    <${Clue} seat=${seat} view=${view} />
    <${LookingOn} seat=${seat} view=${view} who=${view.stage.player} heading="responds alone">
      <${Amount} amount=${soloWager(view.clue)} />
      <p class="muted">Nobody buzzes on a Daily Double.</p>
    <//>
  </div>
`;

/** Where any number of dollars is allowed, the buttons still move by a useful sum. */
const LEAST_STRIDE = 100;

/**
 * Setting a wager by hand.
 * @param {{text: string, limits: Limits, score?: number, onChange: (text: string) => void}} props
 */
function WagerBox({ text, limits: { least, most, step }, score, onChange }) {
  const box = useAutofocus(false, []);
  const stride = Math.ceil(LEAST_STRIDE / step) * step;
  const strides = (amountIn(text) ?? 0) / stride;
  /** @type {[string, number][]} */
  const choices = [
    [money(least), least],
    [change(-stride), (Math.ceil(strides) - 1) * stride],
    [change(stride), (Math.floor(strides) + 1) * stride],
    [most === score ? "All of it" : "The most", most],
  ];
  const choose = (/** @type {number} */ amount) => onChange(String(Math.max(least, Math.min(amount, most))));
  return html`
    <div class="quick" role="group" aria-label="Quick choices" data-repeats>
      ${choices.map(([label, amount]) => html`<button type="button" onClick=${() => choose(amount)}>${label}</button>`)}
    </div>
    <div class="typing">
      <${TextBox}
        box=${box}
        aria-label="Your wager"
        placeholder="Dollars"
        value=${text}
        onText=${(/** @type {string} */ typed) => onChange(typed.trimStart())}
        inputmode="numeric"
        limit=${12}
        enterkeyhint="done"
      />
      <button class="primary" disabled=${!text}>Confirm</button>
    </div>
  `;
}
