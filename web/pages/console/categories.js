import { Lineup } from "../../ui/match/lineup.js";
import { html } from "../../vendor/preact.js";

/** @import { ComingCategory } from "../../lib/view.js" */
/** @import { Send } from "./main.js" */

/**
 * The panel of coming categories, which has the last ruling's place in the lobby.
 * @param {{lineup: ComingCategory[], send: Send}} props
 */
export const Categories = ({ lineup, send }) => html`
  <section class="panel last" aria-labelledby="categories">
    <h2 id="categories">Categories</h2>
    <div class="scroller">
      <${Lineup} lineup=${lineup} onStrike=${(/** @type {string} */ title) => send("strike", { title })} />
    </div>
  </section>
`;
