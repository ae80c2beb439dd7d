/** The packs in the library, and adding or removing an imported one. */

import { count } from "../../lib/format.js";
import { Question } from "../../ui/dialog.js";
import { useRequest } from "../../ui/hooks.js";
import { DropFile } from "../../ui/upload/drop.js";
import { html, useState } from "../../vendor/preact.js";
import { ask, useListing } from "./api.js";
import { Outcome } from "./parts.js";

/**
 * @typedef {object} Pack
 * @property {{id: string, title: string, credit: string, origin: string, archive: boolean}} label
 * @property {{categories: number, finals: number}} stats
 * @property {[number, number] | null} years
 */

const ORIGINS = { imported: "Imported", folder: "In your clues folder", shipped: "Shipped with Hostless" };

/** @param {Pack} pack */
function contents({ label, stats: { categories, finals }, years }) {
  const parts = [
    categories && count(categories, "category", "categories"),
    finals && count(finals, "final"),
    years && [...new Set(years)].join(" to "),
    label.archive && "archive",
  ];
  return parts.filter(Boolean).join(", ");
}

export function Packs() {
  const { value, error, reload } = useListing("packs");
  const removal = useRequest();
  const [removing, setRemoving] = useState(/** @type {Pack | undefined} */ (undefined));
  /** @type {Pack[]} */
  const packs = value?.packs ?? [];

  /** @param {Pack} pack */
  async function remove({ label }) {
    await ask("DELETE", `packs/${label.id}`).finally(reload);
    return `Removed “${label.title}”.`;
  }

  /** @param {Pack} pack */
  const item = (pack) => html`
    <li class="panel item" key=${pack.label.id}>
      <p>
        <strong>${pack.label.title}</strong><span>${contents(pack)}</span
        ><span class="muted">${pack.label.credit}</span>
      </p>
      ${
        pack.label.origin === "imported" &&
        html`<button
          aria-label="Remove ${pack.label.title}"
          disabled=${removal.busy}
          onClick=${() => setRemoving(pack)}
        >
          Remove
        </button>`
      }
    </li>
  `;

  return html`
    <section class="stack" aria-labelledby="packs">
      <h2 id="packs">Packs</h2>
      <${DropFile} onImported=${reload} />
      <${Outcome}
        words=${error || (removal.busy ? "Removing…" : removal.words)}
        failed=${Boolean(error) || removal.failed}
      />
      ${Object.entries(ORIGINS).map(([origin, name]) => {
        const some = packs.filter(({ label }) => label.origin === origin);
        return (
          some.length > 0 &&
          html`<h3 class="eyebrow">${name}</h3>
            <ul class="cards">
              ${some.map(item)}
            </ul>`
        );
      })}
    </section>
    ${
      removing &&
      html`
        <${Question}
          title="Remove this pack?"
          no="Keep it"
          yes="Remove it"
          onYes=${() => removal.run(() => remove(removing))}
          onClose=${() => setRemoving(undefined)}
        >
          “${removing.label.title}” (${contents(removing)}) will leave the library, with any forms adopted into it.
        <//>
      `
    }
  `;
}
