import { get, roomPath } from "../../device/net/api.js";
import { html, useState } from "../../vendor/preact.js";
import { useSubmit } from "./submit.js";

export function Join() {
  const [typed, setTyped] = useState("");
  const { busy, refusal, run } = useSubmit();

  const enter = (/** @type {string} */ page) =>
    run(async () => {
      const code = typed.replace(/\s/g, "");
      if (!/^[a-z]{4}$/i.test(code)) throw new Error("A room code is four letters. Ask the host for it.");
      const room = await get(roomPath(code));
      return `/${page}/${room.code}`;
    });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    enter("play");
  }

  return html`
    <form class="panel" aria-labelledby="join" onSubmit=${submit}>
      <h2 id="join">Join a match</h2>
      <label class="lead code">
        <span class="muted">Room code</span>
        <input
          value=${typed}
          onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setTyped(target.value)}
          placeholder="····"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck=${false}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${busy}>Join</button>
      <button type="button" disabled=${busy} onClick=${() => enter("watch")}>Just watch</button>
      <p class="refusal" role="alert">${refusal}</p>
    </form>
  `;
}
