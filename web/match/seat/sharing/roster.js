/** Joining a league's room as someone on its roster. */

import { Avatar, Who } from "../../../ui/avatar.js";
import { TextBox } from "../../../ui/forms.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { Roster } from "../../../lib/protocol.js" */
/** @typedef {Roster["people"][number]} Person */

/** A longer roster gets a box to search it. */
const MOST_UNSEARCHED = 12;

/** @param {{person: Person}} props */
export const Recognised = ({ person }) => html`
  <div class="recognised">
    <${Avatar} player=${person} />
    <p>Welcome back</p>
  </div>
`;

/** @param {{people: Person[], onTap: (person: Person) => void}} props */
export function Names({ people, onTap }) {
  const [sought, seek] = useState("");
  const found = people.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  const searched = people.length > MOST_UNSEARCHED;
  return html`
    <section class="panel names" aria-labelledby="names">
      <h2 id="names">Played before? Tap your name</h2>
      ${searched && html`<${TextBox} type="search" aria-label="Search the names" placeholder="Search" value=${sought} onText=${seek} />`}
      <ul class=${searched ? "searched" : ""}>
        ${found.map(
          (person) => html`
            <li key=${person.id}>
              <button type="button" onClick=${() => onTap(person)}>
                <${Who} player=${person} />${person.seated && html`<small class="muted">here</small>`}
              </button>
            </li>
          `,
        )}
      </ul>
    </section>
  `;
}
