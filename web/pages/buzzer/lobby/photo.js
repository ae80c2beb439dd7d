import { putPhoto } from "../../../device/net/api.js";
import { notices } from "../../../ui/seat/notices.js";
import { html } from "../../../vendor/preact.js";

/** @import { Seat } from "../../../ui/seat/seat.js" */

/**
 * @param {Seat} seat
 * @param {File} photo
 */
export function sendPhoto({ code, key }, photo) {
  putPhoto(code, key, photo).catch((refusal) => notices.post(refusal.message));
}

/**
 * A button that opens the camera roll. Naming the types makes an iPhone convert its photos to JPEG.
 * @param {{onChoose: (photo: File) => void, children: unknown}} props
 */
export function PhotoButton({ onChoose, children }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const choose = ({ currentTarget: { files } }) => files?.length && onChoose(files[0]);
  return html`
    <label class="button photo-button">
      ${children}
      <input class="unseen" type="file" accept="image/jpeg,image/png,image/webp,image/gif" onChange=${choose} />
    </label>
  `;
}
