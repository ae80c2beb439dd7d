/** The packs in the library, and adding or removing an imported one. */

import { Question } from "../../ui/dialog.js";
import { DropFile } from "../../ui/upload/drop.js";
import { html, useState } from "../../vendor/preact.js";
import { ask } from "./api.js";
import { useChange, useListing } from "./hooks.js";
import { counted, Outcome } from "./parts.js";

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
    categories && counted(categories, "category", "categories"),
    finals && counted(finals, "final"),
    years && [...new Set(years)].join(" to "),
    label.archive && "archive",
  ];
  return parts.filter(Boolean).join(", ");
}

export function Packs() {
  const { value, error, reload } = useListing("packs");
  const removal = useChange();
  const [doomed, setDoomed] = useState(/** @type {Pack | undefined} */ (undefined));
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
        html`<button aria-label="Remove ${pack.label.title}" disabled=${removal.busy} onClick=${() => setDoomed(pack)}>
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
      doomed &&
      html`
        <${Question}
          title="Remove this pack?"
          no="Keep it"
          yes="Remove it"
          onYes=${() => removal.run(() => remove(doomed))}
          onClose=${() => setDoomed(undefined)}
        >
          “${doomed.label.title}” (${contents(doomed)}) will leave the library, with any forms adopted into it.
        <//>
      `
    }
  `;
}
