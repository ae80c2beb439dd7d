/** A player's own photo: choosing it, sending it and taking it back. */

import { deletePhoto, putPhoto } from "../../device/net/api.js";
import { isConfirmed } from "../../ui/dialog.js";
import { notices } from "../../ui/notices.js";
import { html } from "../../vendor/preact.js";

/** @import { Seat, SeatProps } from "./seat.js" */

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
  function choose({ currentTarget: input }) {
    if (input.files?.length) onChoose(input.files[0]);
    input.value = ""; // Or a photo that was removed could not be chosen again.
  }
  return html`
    <label class="button photo-button">
      ${children}
      <input class="unseen" type="file" accept="image/jpeg,image/png,image/webp,image/gif" onChange=${choose} />
    </label>
  `;
}

/** @param {Seat} seat */
export async function removePhoto({ code, key }) {
  const text = "It is deleted from the server, and from this room's standings.";
  if (await isConfirmed({ title: "Remove your photo?", text, no: "Keep it", yes: "Remove it" }))
    await deletePhoto(code, key).catch((refusal) => notices.post(refusal.message));
}

/** @param {SeatProps} props */
export const RemovePhoto = ({ seat, view: { me, players } }) =>
  me &&
  players?.[me.player]?.photo &&
  html`<button type="button" onClick=${() => removePhoto(seat)}>Remove photo</button>`;
