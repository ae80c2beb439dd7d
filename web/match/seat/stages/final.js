/** The Final: responses that are saved as they are typed, then revealed and open to objection one by one. */

import { opener, responseIn } from "../../../device/outbox/boxes.js";
import { MOST_CHARACTERS } from "../../../device/speech/phrases.js";
import { contestantOf, contestants, sideName, teamOf } from "../../../lib/contestants.js";
import { money, nameOf } from "../../../lib/format.js";
import { isMyTurn } from "../../../lib/stages.js";
import { responseOf } from "../../../match/clue.js";
import { Tick, writeIns } from "../../../match/ruling.js";
import { Who } from "../../../ui/avatar.js";
import { submitting, TextBox, UNAIDED } from "../../../ui/forms.js";
import { useObserved } from "../../../ui/hooks.js";
import { useAutofocus } from "../../../ui/input/keyboard.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { ObjectButton } from "../frame/objection.js";
import { allObjected, object } from "../sharing/objecting.js";
import { captainOf } from "../team.js";
import { LastCall } from "./ending.js";
import { Choose, Clue, LookingOn, TimedHeading } from "./parts.js";

/** @import { Answer, View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export const WriteIn = ({ seat, view }) => html`
  <div class="scene write-in" key=${view.clue?.id}>
    <${Clue} seat=${seat} view=${view} choosing=${isMyTurn(view)} />
    <${isMyTurn(view) ? ResponseForm : captainOf(view) ? CaptainsResponse : SittingOut} seat=${seat} view=${view} />
  </div>
`;

/** @param {SeatProps} props */
function ResponseForm({ seat, view }) {
  const { stage, me } = view;
  const contents = useObserved(seat.outbox).contents(view);
  const { draft, unsent, refusal, keep } = contents;
  const text = draft?.text ?? me?.written ?? opener(view);
  const box = useAutofocus(!view.clue?.choices, []);
  const locked = !unsent && Boolean(me && stage.done?.includes(me.player));
  const type = (/** @type {string} */ text) => keep({ text });
  const lockIn = (/** @type {string} */ text) => keep({ text, submitted: true });

  function advice() {
    if (locked) return "Locked in. Type again to change it.";
    if (unsent) return waitingToSend(contents, view) || "Saving…";
    if (refusal) return refusal;
    if (responseIn(text, view)) return "Saved. It counts even if you do not lock it in.";
    return opener(view) ? "Make it a question. It is saved as you type." : "It is saved as you type.";
  }

  return html`
    <form class="panel" onSubmit=${submitting(() => lockIn(text))}>
      <${TimedHeading} seat=${seat} view=${view}> <h2>${view.teams ? "Team response" : "Your response"}</h2> <//>
      <div class="typing">
        <${TextBox}
          box=${box}
          aria-label="Your response"
          value=${text}
          onText=${type}
          limit=${MOST_CHARACTERS}
          enterkeyhint="done"
          ...${view.clue?.exact && UNAIDED}
        />
        <button class="primary" disabled=${locked}>Lock in</button>
      </div>
      <${Choose} seat=${seat} view=${view} chosen=${text} onChoose=${lockIn} />
      <p class="advice ${locked ? "good" : "muted"}">${advice()}</p>
      <${DoneList} view=${view} />
    </form>
  `;
}

/**
 * What this player's captain has written so far.
 * @param {SeatProps} props
 */
const CaptainsResponse = ({ seat, view }) => html`
  <${LookingOn} seat=${seat} view=${view} heading="Your team's response">
    <output class="written" aria-label="Your team's response">
      ${view.me?.written ? html`<q>${view.me.written}</q>` : html`<span class="muted">Nothing yet</span>`}
    </output>
    <p class="muted"><bdi>${nameOf(view, captainOf(view))}</bdi>, your captain, writes it. No other team sees it.</p>
    <${DoneList} view=${view} />
  <//>
`;

/** @param {SeatProps} props */
export const SittingOut = ({ seat, view }) => html`
  <${LookingOn} seat=${seat} view=${view} heading="Sitting out">
    <p>
      ${teamOf(view, view.me?.player) ? "Your team has" : "You have"} no money to wager, so you sit out the Final. You
      can still object to its rulings.
    </p>
    <${DoneList} view=${view} />
  <//>
`;

/**
 * Who has done what the stage asks of several players at once, and who is awaited.
 * @param {{view: View}} props
 */
export function DoneList({ view }) {
  const players = contestants(view, view.stage.players ?? []);
  const done = new Map(contestants(view, view.stage.placed ?? view.stage.done ?? []));
  const verb = view.stage.name === "wager" ? "wagered" : "locked in";
  const names = players.map(([id, { name }]) => {
    const ready = done.has(id);
    return html`
      <li key=${id} class=${ready ? "good" : "muted"}>
        <span role="img" aria-label=${ready ? "Done" : "Awaited"}>${ready ? "✓" : "○"}</span>
        <bdi class="clipped">${name}</bdi>
      </li>
    `;
  });
  return html`
    <div class="roll">
      <p role="status">${done.size} of ${players.length} ${verb}</p>
      <ul tabindex="0" aria-label="Who has ${verb}">
        ${names}
      </ul>
    </div>
  `;
}

/**
 * Whether the list of responses is up, in place of the last ruling.
 * @param {View} view
 */
export const isRevealing = (view) =>
  view.stage.name === "reveal" || (view.stage.name === "closing" && writeIns(view).length > 0);

/** @param {SeatProps} props */
export function Reveal({ seat, view }) {
  const { stage, ruling } = view;
  const answers = writeIns(view);
  const awaited = stage.player && !answers.some(({ player }) => player === stage.player);

  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [stage.player, answers.length]);

  const rows = answers.map(
    (answer) => html`
      <${Response} key=${answer.player} view=${view} answer=${answer} ruled>
        <${ObjectButton}
          view=${view}
          objection=${answer.objection}
          objected=${allObjected(seat.device, answer.player)}
          about=${sideName(view, answer.player)}
          shortcut=${answer.player === ruling?.player}
          onObject=${() => ruling && object(seat.device, { ruling: ruling.id, player: answer.player })}
        />
      <//>
    `,
  );
  if (awaited)
    rows.push(
      html`<${Response} key=${stage.player} view=${view} answer=${{ player: stage.player, heard: stage.words }} />`,
    );

  return html`
    <div class="scene reveal">
      <${stage.name === "reveal" ? Clue : LastCall} seat=${seat} view=${view} />
      <p class="correct-response">
        ${answers.length && ruling?.response ? html`Response: <b>${responseOf(ruling)}</b>` : "Lowest score first"}
      </p>
      <ol class="responses" ref=${list} tabindex="0" aria-label="Responses" aria-live="polite">
        ${rows}
      </ol>
    </div>
  `;
}

/** @param {{view: View, answer: Answer, ruled?: boolean, children?: unknown}} props */
function Response({ view, answer: { player, heard, correct, wager = 0, reason }, ruled, children }) {
  return html`
    <li data-player=${player} aria-current=${player === view.stage.player}>
      <div>
        <${Who} player=${contestantOf(view, player)} />
        <p class="written">${heard ? html`<q>${heard}</q>` : html`<span class="muted">No response</span>`}</p>
        ${
          ruled
            ? html`<p>
                <${Tick} correct=${correct} /> ${correct ? "Wins" : "Loses"} the wager of${" "}
                <span class="money">${money(wager)}</span>
              </p>`
            : html`<p class="muted">The ruling is coming…</p>`
        }
        ${heard && reason && !correct && html`<p class="muted small">${reason}</p>`}
      </div>
      ${children}
    </li>
  `;
}
