/** Wagers: the open one on a Daily Double, spoken or set, and the Final's secret ones. */

import { money, nameOf, wagerRange, worth } from "../../../lib/format.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { useIdleSpace } from "../../../ui/seat/keyboard.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { useMicrophone } from "../microphone.js";
import { LAST_MOMENT_MS } from "../progress.js";
import { DoneList, SITTING_OUT } from "./done-list.js";
import { WagerBox, amountIn } from "./wager-box.js";

/** @import { Limits, View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/** @param {SeatProps} props */
export function Wager({ seat, view }) {
  const { stage, me } = view;
  return html`
    <div class="scene wager" key=${stage.id}>
      <${ComingCategory} view=${view} />
      ${me?.limits ? html`<${MyWager} seat=${seat} view=${view} limits=${me.limits} />` : html`<${TheirWager} seat=${seat} view=${view} />`}
    </div>
  `;
}

/** @param {{view: View}} props */
const ComingCategory = ({ view: { clue } }) => html`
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

  /** @param {SubmitEvent} event */
  function confirm(event) {
    event.preventDefault();
    place(true);
  }

  return html`
    <form class="panel" data-listening=${String(Boolean(live))} onSubmit=${confirm}>
      <header class="call">
        <div>
          <h2>Your wager${live && html`<span class="on-air">Listening</span>`}</h2>
          <p>${wagerRange(limits)}</p>
        </div>
        <${Countdown} stage=${stage} clock=${connection.clock} />
      </header>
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
      ${stage.secret && html`<${DoneList} view=${view} done=${stage.placed} verb="wagered" />`}
    </form>
  `;
}

/** @param {SeatProps} props */
function TheirWager({ seat, view }) {
  const { stage } = view;
  useIdleSpace();
  return html`
    <div class="panel looking-on">
      <header class="call">
        <h2 role="status">
          ${stage.secret ? "Sitting out" : html`<bdi class="clipped">${nameOf(view, stage.player)}</bdi> is wagering`}
        </h2>
        <${Countdown} stage=${stage} clock=${seat.connection.clock} />
      </header>
      ${
        stage.limits
          ? html`<${Amount} amount=${stage.amount} />
              <p class="muted">Allowed: ${wagerRange(stage.limits)}</p>`
          : html`<p>${SITTING_OUT}</p>
              <${DoneList} view=${view} done=${stage.placed} verb="wagered" />`
      }
    </div>
  `;
}

/** @param {{amount: number | undefined}} props */
export const Amount = ({ amount }) => html`
  <output class="amount money" aria-label="Wager" data-placed=${String(amount !== undefined)}>
    ${amount === undefined ? "No wager yet" : money(amount)}
  </output>
`;
