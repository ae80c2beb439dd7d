/** Joining a room, with a name and perhaps a photo, or as someone on its league's roster. */

import { post, Refused, roomPath } from "../../../device/net/api.js";
import { connect } from "../../../device/net/connection.js";
import { rosterOf } from "../../../device/net/leagues.js";
import { roomSummary } from "../../../device/net/room.js";
import { knownLeagues, lastName, ownSeatRequest, personKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { count } from "../../../lib/format.js";
import { Avatar } from "../../../ui/avatar.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useLoaded, useRequest } from "../../../ui/hooks.js";
import { CertificateWarning, useSharedAddress } from "../../../ui/invite.js";
import { ErrorPage, roomCode, Wordmark } from "../../../ui/page.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../../../vendor/preact.js";
import { asHost, keepBroughtKey, samePageAt } from "../../../match/seat/hosting.js";
import { PhotoButton } from "../../../match/seat/photo.js";
import { whereTheVoiceGoes } from "./check.js";
import { Names, Recognised } from "../../../match/seat/sharing/roster.js";
import { SeatBack } from "../../../match/seat/sharing/seat-back.js";

/** @import { Recogniser } from "../../../device/speech/recogniser.js" */
/** @import { Room, Roster } from "../../../lib/protocol.js" */
/** @import { Person } from "../../../match/seat/sharing/roster.js" */
/** @import { Wanted } from "../../../match/seat/sharing/seat-back.js" */

const OVER_AND_LOCKED = "This match is over, and the host has locked the room. Ask them for the standings.";

/**
 * @typedef {object} Props
 * @property {Recogniser} recogniser
 * @property {boolean} alone
 * @property {string} [refusal]
 * @property {(key: string, photo?: File, returning?: boolean) => void} onJoin
 */

/** The room's summary, with its league's roster if it has one that this browser may see. */
async function readRoom() {
  const room = await roomSummary(roomCode);
  /** @type {Roster} */
  const nobody = { people: [] };
  const unlessLocked = (/** @type {Refused} */ error) => (error.code === "locked" ? nobody : Promise.reject(error));
  const roster = room.league ? await rosterOf(roomCode, room.league.code).catch(unlessLocked) : nobody;
  return { ...room, ...roster };
}

/** @param {Props} props */
export function Join({ recogniser, alone, onJoin, ...props }) {
  const [keptKey] = useState(() => keepBroughtKey(roomCode));
  const { value: room, error } = useLoaded(() => keptKey.then(readRoom));
  const { origin, selfSigned, settled } = useSharedAddress();
  const [typed, setName] = useState(/** @type {string | undefined} */ (undefined));
  const [isOther, setOther] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const people = room?.people ?? [];
  const you = isOther ? undefined : people.find(({ id }) => id === room?.you);
  const name = typed ?? (people.some((person) => person.name === lastName.get()) ? "" : lastName.get());
  const [photo, setPhoto] = useState(/** @type {File | undefined} */ (undefined));
  const { busy, words, run } = useRequest();
  const refusal = words || props.refusal;
  // Under a roster, it may be off the screen.
  const refusalLine = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (words && refusalLine.current?.scrollIntoView({ block: "nearest" })), [words]);
  const [staying, setStaying] = useState(false);
  const [wanted, setWanted] = useState(/** @type {Wanted | undefined} */ (ownSeatRequest.get(roomCode)));
  const preview = useMemo(() => photo && URL.createObjectURL(photo), [photo]);
  useLayoutEffect(() => () => void (preview && URL.revokeObjectURL(preview)), [preview]);

  /** @param {Person} [person] Who they are on the roster, unless they have typed a name. */
  async function join(person) {
    const introduction = Object.fromEntries(new FormData(form.current ?? undefined));
    const league = room?.league;
    const called = person?.name ?? name.trim();
    // The key goes with a new name too, or whoever played here before would lose their profile.
    const known = league && { person_key: personKeys.get(league.code) };
    const who = { ...known, ...(person ? { person: person.id } : { name: called }) };
    try {
      const { key, person_key, returning } = await post(
        `${roomPath(roomCode)}/players`,
        { ...who, ...introduction },
        asHost(roomCode),
      );
      if (league && person_key) personKeys.set(league.code, person_key);
      sit(key, called, Boolean(returning));
    } catch (error) {
      if (!(error instanceof Refused && error.seat)) throw error;
      setWanted({ name: called, seat: error.seat });
    }
  }

  /** @type {(key: string, called: string, returning?: boolean) => void} */
  function sit(key, called, returning) {
    lastName.set(called);
    if (room?.league) knownLeagues.add(room.league);
    onJoin(key, photo, returning);
  }

  const joinAs = (/** @type {Person | undefined} */ person) => busy || run(() => join(person));

  if (error) return html`<${ErrorPage} message=${error.message} />`;
  // The form waits for the answers, or it would change under someone's fingers.
  if (!room || !(isSecureContext || settled)) return null;
  const human = room.settings.human_host;
  const heading = html`
    <${Wordmark} />
    <header>
      ${room.league && html`<p class="league-name"><bdi>${room.league.name}</bdi></p>`}
      <p class="eyebrow">Room</p>
      <h1 class="room-code">${roomCode}</h1>
      <p class="muted about">${wanted ? room.mode : about(room, alone)}</p>
    </header>
  `;
  if (wanted) {
    return html`
      <main class="join" data-stage="seat-back">
        ${heading}
        <${SeatBack}
          wanted=${wanted}
          onSeated=${(/** @type {string} */ key) => sit(key, wanted.name)}
          onLeave=${() => setWanted(undefined)}
        />
      </main>
    `;
  }
  if (room.stage === "over" && !room.match) return html`<${ErrorPage} message=${OVER_AND_LOCKED} />`;
  if (room.stage === "over") return html`<${Over} match=${room.match} refusal=${refusal} />`;
  // Before joining, since a seat taken here would not be known there.
  if (!isSecureContext && origin.startsWith("https:") && !staying && !human) {
    return html`
      <main class="join" data-stage="insecure">
        ${heading}
        <section class="panel secure-offer">
          <p>To answer aloud you need the secure page. Browsers give this one no microphone.</p>
          <a class="button primary" href=${samePageAt(origin, roomCode)}>Use the secure page</a>
          ${selfSigned && html`<${CertificateWarning} />`}
        </section>
        <button type="button" onClick=${() => setStaying(true)}>Stay here and type my answers</button>
      </main>
    `;
  }
  return html`
    <main class="join" data-stage="join">
      ${heading} ${!you && people.length > 0 && html`<${Names} people=${people} onTap=${joinAs} />`}
      <form ref=${form} class="panel" onSubmit=${submitting(() => joinAs(you))}>
        ${
          you
            ? html`<${Recognised} person=${you} />`
            : html`
                <label for="name">${people.length ? "New here? Your name" : "Your name"}</label>
                <${TextBox}
                  id="name"
                  value=${name}
                  onText=${setName}
                  limit=${20}
                  autocomplete="nickname"
                  enterkeyhint="go"
                  required
                  autofocus=${!people.length}
                />
              `
        }
        ${room.settings.introductions && html`<${Introduction} />`}
        ${
          !room.settings.approve_names &&
          html`<${PhotoButton} onChoose=${setPhoto}>
            ${preview && html`<${Avatar} player=${{ name, photo: preview }} />`}
            ${photo || you?.photo ? "Change photo" : "Add a photo (optional)"}
          <//>`
        }
        <button class="primary" aria-busy=${busy}>
          ${you ? html`<span>Join as <bdi>${you.name}</bdi></span>` : "Join"}
        </button>
        ${you && html`<button type="button" onClick=${() => setOther(true)}>I am someone else</button>`}
      </form>
      <p class="refusal" role="alert" ref=${refusalLine}>${refusal}</p>
      <p class="muted small">
        This server keeps your name, your photo and the words of your answers. The room sees them, and so does anyone
        with the link to its standings${room.league && " or its league"}. To remove your photo later, tap it.
      </p>
      <p class="muted small" hidden=${human}>
        ${
          recogniser.possible
            ? `You answer aloud, so your browser will ask for the microphone. ${whereTheVoiceGoes(recogniser)} You can always type instead.`
            : `${recogniser.reason} You can still play: tap your clues and type your answers.`
        }
      </p>
    </main>
  `;
}

const Introduction = () => html`
  <fieldset>
    <legend>For your introduction (optional)</legend>
    <${TextBox}
      name="profession"
      aria-label="Profession"
      placeholder="Profession"
      limit=${40}
      autocomplete="organization-title"
    />
    <${TextBox} name="place" aria-label="Place" placeholder="Where from" limit=${40} autocomplete="address-level2" />
  </fieldset>
`;

/**
 * The page for a match that is over. It waits for the room to play again, as there is no seat until then.
 * @param {{match: string, refusal?: string}} props
 */
function Over({ match, refusal }) {
  useLayoutEffect(() => {
    const room = connect({ code: roomCode, role: "watch" });
    room.subscribe(() => room.view && room.view.room.match !== match && location.reload());
    return () => room.close();
  }, []);
  return html`
    <main class="dead-end" data-stage="over">
      <${Wordmark} />
      ${refusal && html`<p role="alert">${refusal}</p>`}
      <p>This match is over. If the room plays again, you can join here.</p>
      <a class="button primary" href="/standings/${roomCode}/${match}">See the standings</a>
    </main>
  `;
}

/**
 * @param {{game: Room["game"], mode: string, stage: string, players?: number}} room
 * @param {boolean} alone
 */
function about({ game, mode, stage, players = 0 }, alone) {
  if (alone) return `${mode} · you against robots`;
  if (stage === "closing" || stage === "over")
    return `${mode} · this match is ${stage === "over" ? "over" : "ending, so you join for the next"}`;
  if (stage !== "lobby") return `${mode} · ${gameOf({ game }).words.late}`;
  return `${mode} · ${players ? `${count(players, "player")} waiting` : "you are the first"}`;
}
