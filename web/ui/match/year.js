import { html } from "../../vendor/preact.js";

/**
 * When a clue was written, if its wording leans on that.
 * @param {{clue: import("../../lib/view.js").Clue}} props
 */
export const Year = ({ clue: { year } }) => (year ? html`<span class="tag year">From ${year}</span>` : null);
