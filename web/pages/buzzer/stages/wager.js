/** Wagers: the open one on a Daily Double, spoken or set, and the Final's secret ones. */

import { change, money, wagerRange, worth } from "../../../lib/format.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { useAutofocus } from "../../../ui/keyboard.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { LAST_MOMENT_MS, useMicrophone } from "../microphone.js";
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
const WagerHeading = ({ view: { clue } }) => html`
  <header class="billing">
    <p class="eyebrow">${clue && worth(clue)}</p>
    <h2>${clue?.title}</h2>
    ${clue?.note && html`<p class="clipped small" title=${clue.note}>${clue.note}</p>`}
  </header>
`;

/** @param {SeatProps & {limits: Limits}} props */
function MyWager({ seat, view, limits }) {
  const { connection, recogniser } = seat;
  const { stage, room, me } = view;
  const turn = stage.id;
  const placed = me?.wager;
  /** What is in the box and has not been taken. */
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  const [refusal, setRefusal] = useState("");

  const spoken = !stage.secret && !room.human;
  const { live, words, failure } = useMicrophone(seat, stage, spoken && !draft, {
    // A correction takes the place of what was said before.
    join: false,
    onWords: () => setRefusal(""),
    async onPause(words, alternatives) {
      const { error } = await connection.send("say_wager", { turn, words, alternatives });
      setRefusal(error ? `${error.message} Mike heard “${words}”.` : "");
      if (!error) setDraft((typed) => typed || undefined);
    },
  });

  const text = draft ?? String(placed ?? "");
  /** @param {boolean} sure */
  async function place(sure) {
    const { error } = await connection.send("wager", { turn, amount: amountIn(text) ?? text, sure });
    setRefusal(error?.message ?? "");
    if (!error) setDraft((typed) => (typed === draft ? undefined : typed));
  }

  // Any wager starts the short time for a correction, so a sum in the box waits while time allows.
  const lastMoment = (stage.deadline ?? Infinity) - LAST_MOMENT_MS;
  const due = useTimeAt(connection.clock, [lastMoment]) >= lastMoment;
  useLayoutEffect(() => void (due && draft && amountIn(draft) !== placed && place(false)), [due, draft]);

  function advice() {
    if (stage.secret)
      return placed === undefined || draft
        ? "Nobody sees it until your reveal."
        : "Your wager is in. You can still change it.";
    if (draft) return "Confirm it when you are sure.";
    if (placed !== undefined)
      return `It stands when the time is up. ${live ? "Say or set" : "Set"} another to correct it.`;
    if (room.human) return "Tell the host, or set it here.";
    if (failure || recogniser.state === "unavailable") return "Set your wager here.";
    if (words) return html`<q>${words}</q>`;
    return live ? "Say a sum or “all of it”, or set it here." : "Set it here, or say it after Mike.";
  }

  return html`
    <form class="panel" data-listening=${String(Boolean(live))} onSubmit=${submitting(() => place(true))}>
      <${TimedHeading} seat=${seat} view=${view}>
        <div>
          <h2>Your wager${live && html`<span class="on-air">Listening</span>`}</h2>
          <p>${wagerRange(limits)}</p>
        </div>
      <//>
      <${Amount} amount=${placed} />
      <p class="advice ${refusal ? "bad" : "muted"}" role="status">${refusal || advice()}</p>
      <${WagerBox}
        text=${text}
        limits=${limits}
        score=${view.players?.[me?.player ?? ""]?.score}
        onChange=${(/** @type {string} */ typed) => {
          setDraft(typed);
          setRefusal("");
        }}
      />
      ${stage.secret && html`<${DoneList} view=${view} />`}
    </form>
  `;
}

/** @param {SeatProps} props */
function TheirWager({ seat, view }) {
  const { player, limits, amount } = view.stage;
  if (!limits) return html`<${SittingOut} seat=${seat} view=${view} />`;
  return html`
    <${LookingOn} seat=${seat} view=${view} who=${player} heading="is wagering">
      <${Amount} amount=${amount} />
      <p class="muted">Allowed: ${wagerRange(limits)}</p>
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
      <${Amount} amount=${view.clue?.wagers?.[view.stage.player ?? ""]} />
      <p class="muted">Nobody buzzes on a Daily Double.</p>
    <//>
  </div>
`;

/** Where any number of dollars is allowed, the buttons still move by a useful sum. */
const LEAST_STRIDE = 100;

/**
 * The whole dollars in "1200" or "$1,200", and none in anything else.
 * @param {string} text
 */
function amountIn(text) {
  const [, digits] = text.normalize("NFKC").match(/^\s*\$?\s*(\d+|\d{1,3}(?:[, ]\d{3})+)\s*$/) ?? [];
  return digits ? Number(digits.replace(/\D/g, "")) : undefined;
}

/**
 * Setting a wager by hand. Whether a sum is allowed is for the server to say.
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
        maxlength="12"
        enterkeyhint="done"
      />
      <button class="primary" disabled=${!text}>Confirm</button>
    </div>
  `;
}
