/** The organiser's roster: renaming, merging and removing people. */

import { Who } from "../../../ui/avatar.js";
import { askInDialog } from "../../../ui/dialog.js";
import { html } from "../../../vendor/preact.js";
import { MOST_PEOPLE_AT_FIRST, useFirst } from "../parts.js";
import { askInForm, Entry } from "./form.js";

/** @import { OrganisedPerson as Member } from "../../../lib/protocol.js" */
/** @import { Change, Props } from "./form.js" */
/** @typedef {(person: Member, change: Change, others: Member[]) => unknown} Action */

/** @param {Props} props */
export function People({ organised: { people }, change }) {
  const [shown, more] = useFirst(people, MOST_PEOPLE_AT_FIRST);

  /** @param {Member} person */
  async function edit(person) {
    const others = people.filter(({ id }) => id !== person.id);
    /** @type {Record<string, Action>} */
    const actions = {
      ...(person.unconfirmed && { "Confirm their new device": confirm }),
      Rename: rename,
      ...(others.length > 0 && { "Merge with another": merge }),
      ...(person.photo && { "Remove their photo": removePhoto }),
      "Remove and erase": remove,
    };
    const chosen = await askInDialog(
      person.name,
      (answer) => html`
        <div class="stack">
          ${Object.keys(actions).map((label) => html`<button type="button" onClick=${() => answer(label)}>${label}</button>`)}
          <button type="button" onClick=${() => answer()}>Close</button>
        </div>
      `,
    );
    if (chosen) actions[chosen](person, change, others);
  }

  return html`
    <section aria-labelledby="people">
      <h2 id="people">Players</h2>
      <p class="muted small">A player is added by joining one of the league's rooms under a new name.</p>
      <ul class="entries">
        ${shown.map(
          (person) => html`
            <li key=${person.id}>
              <${Who} player=${person} />
              ${person.unconfirmed && html`<span class="tag">new device</span>`}
              <button type="button" aria-label="Edit ${person.name}" onClick=${() => edit(person)}>Edit</button>
            </li>
          `,
        )}
      </ul>
      ${more}
    </section>
  `;
}

/** @type {Action} */
const rename = ({ id, name }, change) =>
  askInForm(
    `Rename ${name}`,
    html`<${Entry} label="New name" name="name" defaultValue=${name} limit=${20} required autofocus />`,
    { action: "Rename", onSend: (entries) => change({ type: "rename", person: id, name: entries.name }) },
  );

/** @type {Action} */
const merge = ({ id, name }, change, others) =>
  askInForm(
    `Merge ${name}`,
    html`
      <p>
        For one player who has two names. The nights of <bdi>${name}</bdi> go to the name that you choose, which stays.
        This cannot be undone.
      </p>
      <label class="field">
        <span>Merge into</span>
        <select name="into" required>
          <option value="">Choose a player</option>
          ${others.map((other) => html`<option value=${other.id}>${other.name}</option>`)}
        </select>
      </label>
    `,
    { action: "Merge", danger: true, onSend: ({ into }) => change({ type: "merge", person: id, into }) },
  );

/** @type {Action} */
const confirm = ({ id, name }, change) =>
  askInForm(
    `Was that ${name}?`,
    html`<p>
      Another device has joined by tapping this name. If you confirm it, that device can change the photo, pronunciation
      and theme that the league keeps for them.
    </p>`,
    { action: "Confirm", onSend: () => change({ type: "confirm", person: id }) },
  );

/** @type {Action} */
const removePhoto = ({ id, name }, change) =>
  askInForm(`Remove the photo of ${name}?`, html`<p>They can add another when they next play.</p>`, {
    action: "Remove it",
    danger: true,
    onSend: () => change({ type: "remove_photo", person: id }),
  });

/** @type {Action} */
const remove = ({ id, name }, change) =>
  askInForm(
    `Remove ${name}?`,
    html`<p>
      This takes them off the roster, the tables, the ratings and the records. It erases their name and photo from the
      standings of every match that they played in this league. Everyone else keeps their points. This cannot be undone.
    </p>`,
    { action: "Remove and erase", danger: true, onSend: () => change({ type: "remove", person: id }) },
  );
