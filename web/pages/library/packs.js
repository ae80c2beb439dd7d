/** The packs in the library, opening one to guests, and adding, opening or removing an imported one. */

import { count } from "../../lib/format.js";
import { isConfirmed } from "../../ui/dialog.js";
import { useRequest } from "../../ui/hooks.js";
import { DropFile } from "../../ui/upload/drop.js";
import { html, useState } from "../../vendor/preact.js";
import { ask, useListing } from "./api.js";
import { Browsing } from "./browsing.js";
import { boardLink, Outcome } from "./parts.js";

/**
 * @typedef {object} Pack
 * @property {{id: string, title: string, credit: string, origin: string, archive: boolean, board: boolean}} label
 * @property {{categories: number, clues: number, finals: number}} stats
 * @property {{clues: number}} dealt What an ordinary match can be dealt from it.
 * @property {[number, number] | null} years
 * @property {boolean} open Whether guests may see it and play it.
 */

const KINDS = {
  board: "Saved boards",
  imported: "Imported",
  folder: "In your clues folder",
  shipped: "Shipped with Hostless",
};

/** @param {Pack} pack */
function contents({ label, stats: { categories, clues, finals }, years }) {
  const parts = [
    categories && `${count(clues, "clue")} in ${count(categories, "category", "categories")}`,
    finals && count(finals, "final"),
    years && [...new Set(years)].join(" to "),
    label.archive && "archive",
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * A line on the clues that no ordinary match is dealt, with the way to play them.
 * @param {Pack} pack
 */
function undealt({ label: { id, archive, board }, stats, dealt }) {
  const left = stats.clues - dealt.clues;
  if (!left || board) return undefined;
  const way = archive ? "in an episode" : html`<a href=${boardLink(id)}>as a board</a>`;
  return html`<p><span class="warning">${count(left, "clue")} can be played only ${way}.</span></p>`;
}

export function Packs() {
  const { value, error, reload } = useListing("packs");
  const change = useRequest();
  const [opened, setOpened] = useState(/** @type {string | undefined} */ (history.state?.pack));

  /** @type {Pack[]} */
  const packs = value?.packs ?? [];

  /** @param {string} [pack] */
  function open(pack) {
    history.replaceState({ ...history.state, pack }, "");
    setOpened(pack);
  }

  const browsed = packs.find(({ label }) => label.id === opened);
  if (browsed) return html`<${Browsing} pack=${browsed.label} onClose=${() => open()} />`;

  /** @param {Pack} pack */
  async function remove(pack) {
    const { id, title } = pack.label;
    const text = `“${title}” (${contents(pack)}) will leave the library, with any forms adopted into it.`;
    if (!(await isConfirmed({ title: "Remove this pack?", text, no: "Keep it", yes: "Remove it" }))) return;
    change.run(async () => {
      await ask("DELETE", `packs/${id}`).finally(reload);
      return `Removed “${title}”.`;
    });
  }

  /** @param {Pack} pack */
  const toggle = ({ label: { id, title }, open }) =>
    change.run(async () => {
      await ask("POST", "guests", { pack: id, open: !open }).finally(reload);
      return open ? `“${title}” is private.` : `Guests can now play “${title}”.`;
    });

  /** @param {Pack} pack */
  function actions(pack) {
    const { id, title, board } = pack.label;
    return html`
      <div class="row halves">
        ${
          board
            ? html`<a class="button" aria-label="Play or edit ${title}" href=${boardLink(id)}>Play or edit</a>`
            : html`<button aria-label="See the clues of ${title}" onClick=${() => open(id)}>See the clues</button>`
        }
        <button aria-label="Remove ${title}" disabled=${change.busy} onClick=${() => remove(pack)}>Remove</button>
      </div>
    `;
  }

  /** @param {Pack} pack */
  const item = (pack) => html`
    <li class="panel item pack" key=${pack.label.id}>
      <p>
        <strong>${pack.label.title}</strong><span>${contents(pack)}</span
        ><span class="muted">${pack.label.credit}</span>
      </p>
      ${undealt(pack)}
      ${
        pack.label.origin !== "shipped" &&
        html`<label class="tick-box">
          <input
            type="checkbox"
            aria-label="Open to guests: ${pack.label.title}"
            checked=${pack.open}
            onChange=${() => toggle(pack)}
          />
          Open to guests
        </label>`
      }
      ${pack.label.origin === "imported" && actions(pack)}
    </li>
  `;

  return html`
    <section class="stack" aria-labelledby="packs">
      <h2 id="packs">Packs</h2>
      <p class="muted">Your own packs need your key or the passphrase, until you open them to guests.</p>
      <${DropFile} onImported=${reload} />
      <${Outcome}
        words=${error || (change.busy ? "Working…" : change.words)}
        failed=${Boolean(error) || change.failed}
      />
      ${Object.entries(KINDS).map(([kind, name]) => {
        const some = packs.filter(
          ({ label }) => (label.board && label.origin === "imported" ? "board" : label.origin) === kind,
        );
        return (
          some.length > 0 &&
          html`<h3 class="eyebrow">${name}</h3>
            <ul class="cards">
              ${some.map(item)}
            </ul>`
        );
      })}
    </section>
  `;
}
