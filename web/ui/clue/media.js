/** The field for a clue's picture or sound. */

import { sendMedia } from "../../device/net/api.js";
import { html, useRef } from "../../vendor/preact.js";
import { askInDialog } from "../dialog.js";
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

/** @param {File} file */
async function tellOfLoss({ name }) {
  await null; // This is called in the middle of a drawing, which must end before another begins.
  askInDialog(
    "The file was not added",
    () => html`
      <p>The clue was closed while “${name}” was being sent. Open the clue and add it again.</p>
      <form class="controls" method="dialog"><button class="primary">OK</button></form>
    `,
  );
}

/**
 * Choosing a file, which goes to the server at once, and taking it away again.
 * @param {{media?: Media, onChange: (media: Media | undefined) => void}} props
 */
export function MediaPicker({ media, onChange }) {
  const sending = useRequest();
  // The clue may be typed in, or closed, while its file is on the way.
  const latest = useRef(/** @type {typeof onChange | undefined} */ (onChange));
  latest.current = onChange;
  const onItsWay = useRef(/** @type {File | undefined} */ (undefined));
  useWhile(true, [], (signal) =>
    signal.addEventListener("abort", () => {
      latest.current = undefined;
      if (onItsWay.current) tellOfLoss(onItsWay.current);
    }),
  );

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    const file = input.files?.[0];
    input.value = ""; // Or a file that was removed could not be chosen again.
    if (!file || onItsWay.current) return;
    sending.run(async () => {
      onItsWay.current = file;
      input.setCustomValidity(`Wait a moment: “${file.name}” is still being sent.`); // It holds its form open.
      try {
        const sent = await withPassphrase((headers) => sendMedia(file, { ...headers, ...ownerHeaders() }));
        latest.current?.(sent);
      } finally {
        onItsWay.current = undefined;
        input.setCustomValidity("");
      }
    });
  }

  return html`
    <div class="media-field">
      ${media && html`<${MediaPreview} key=${media.name} media=${media} />`}
      <div>
        <label class="button" aria-busy=${sending.busy}>
          ${sending.busy ? "Sending…" : media ? "Choose another" : "Add a picture or a sound"}
          <input
            class="unseen"
            type="file"
            accept=${TYPES}
            onClick=${(/** @type {Event} */ event) => sending.busy && event.preventDefault()}
            onChange=${choose}
          />
        </label>
        ${media && html`<button type="button" onClick=${() => onChange(undefined)}>Remove the ${media.kind}</button>`}
      </div>
      ${sending.failed && html`<p class="bad" role="alert">${sending.words}</p>`}
    </div>
  `;
}
