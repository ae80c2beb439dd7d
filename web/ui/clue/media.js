/** The field for a clue's picture or sound. */

import { sendMedia } from "../../device/net/api.js";
import { html, useRef } from "../../vendor/preact.js";
import { useRequest, useWhile } from "../hooks.js";
import { ownerHeaders, withPassphrase } from "../passphrase.js";

/** @typedef {{name: string, kind: "picture" | "sound", ms?: number}} Media */

/** Naming the types makes an iPhone convert its photos to JPEG. */
const TYPES = "image/jpeg,image/png,image/webp,image/gif,.wav,.mp3,.flac,.ogg,.oga";

/**
 * A picture or a sound, as its author may see or hear it.
 * @param {{media: Media}} props
 */
export function MediaPreview({ media: { name, kind } }) {
  const address = `/api/media/${encodeURIComponent(name)}`;
  return kind === "picture"
    ? html`<img class="media-preview" src=${address} alt="The clue's picture" />`
    : html`<audio class="media-preview" src=${address} controls preload="none" aria-label="The clue's sound" />`;
}

/**
 * Choosing a file, which goes to the server at once, and taking it away again.
 * @param {{media?: Media, onChange: (media: Media | undefined) => void}} props
 */
export function MediaPicker({ media, onChange }) {
  const sending = useRequest();
  // The clue may be typed in, or closed, while its file is on the way.
  const latest = useRef(onChange);
  latest.current = onChange;
  useWhile(true, [], (signal) => signal.addEventListener("abort", () => (latest.current = () => {})));

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    const file = input.files?.[0];
    input.value = ""; // Or a file that was removed could not be chosen again.
    if (!file) return;
    sending.run(async () => {
      const sent = await withPassphrase((headers) => sendMedia(file, { ...headers, ...ownerHeaders() }));
      latest.current(sent);
    });
  }

  return html`
    <div class="media-field">
      ${media && html`<${MediaPreview} key=${media.name} media=${media} />`}
      <div>
        <label class="button" aria-busy=${sending.busy}>
          ${sending.busy ? "Sending…" : media ? "Choose another" : "Add a picture or a sound"}
          <input class="unseen" type="file" accept=${TYPES} disabled=${sending.busy} onChange=${choose} />
        </label>
        ${media && html`<button type="button" onClick=${() => onChange(undefined)}>Remove the ${media.kind}</button>`}
      </div>
      ${sending.failed && html`<p class="bad" role="alert">${sending.words}</p>`}
    </div>
  `;
}
