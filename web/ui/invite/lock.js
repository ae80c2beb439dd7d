import { html } from "../../vendor/preact.js";

/** @import { Room } from "../../lib/view.js" */

/** @param {{room: Room, send: (event: string, payload: object) => unknown}} props */
export const LockSwitch = ({ room: { locked }, send }) => html`
  <button type="button" title="A locked room seats nobody new" onClick=${() => send("lock", { locked: !locked })}>
    ${locked ? "Unlock room" : "Lock room"}
  </button>
`;
