/** The set-up form's clues: a file of the host's own, the packs, and how much of the archive. */

import { categories, count, list, percent } from "../../../lib/format.js";
import { Select, withValue } from "../../../ui/forms.js";
import { DropFile } from "../../../ui/upload/drop.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";

/** @import { Needs } from "../../../games/game.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {"categories" | "finals"} Kind */

/** @param {{selection: Selection, needs: Needs}} props */
export function Clues({ selection, needs }) {
  const { offer, packs, ids } = selection;
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // A file can be dropped anywhere on the page.
  useLayoutEffect(() => {
    if (!offer || !fold.current) return;
    fold.current.open = true;
    fold.current.scrollIntoView({ block: "nearest" });
  }, [offer?.file]);

  const library =
    ids.length === 1
      ? packs.find(({ id }) => id === ids[0])?.title
      : ids.length
        ? count(ids.length, "pack")
        : "every pack";
  const first = offer && `${offer.file.name}, then `;
  const otherwise = !offer && !ids.length && ", or a file of your own";
  return html`
    <details class="clues" ref=${fold}>
      <summary class="clipped">Clues <small class="muted">From ${first}${library}${otherwise}</small></summary>
      <${DropFile} onOffer=${selection.setOffer} onImported=${selection.chooseNew} />
      <${Packs} selection=${selection} />
      ${(selection.mixed || selection.span) && html`<${Archive} selection=${selection} />`}
      <p class="supply" role="status">${packs.length > 0 && supply(selection, needs)}</p>
    </details>
  `;
}

/** @param {{selection: Selection}} props */
function Packs({ selection: { packs, ids, toggle, chooseAll } }) {
  const boxes = packs.map(
    (pack) => html`
      <label class="option" key=${pack.id}>
        <input type="checkbox" checked=${ids.includes(pack.id)} onChange=${() => toggle(pack.id)} />
        <span>
          <b>${pack.title}</b>${" "}
          <small class="muted">
            ${pack.categories ? categories(pack.categories) : count(pack.finals, "final")}
            ${pack.years && `, ${[...new Set(pack.years)].join("–")}`}${pack.archive && ", archive"}
          </small>
        </span>
      </label>
    `,
  );
  return html`
    <fieldset class="packs">
      <legend class="eyebrow">Packs</legend>
      <label class="option">
        <input
          type="checkbox"
          checked=${!ids.length}
          onChange=${(/** @type {{target: HTMLInputElement}} */ { target }) => {
            target.checked = true;
            chooseAll();
          }}
        />
        <span><b>Every pack</b> <small class="muted">Or tick only those you want</small></span>
      </label>
      ${boxes}
    </fieldset>
  `;
}

/** @param {{selection: Selection}} props */
function Archive({ selection: { mixed, share, span, years, setShare, setFrom, setTo } }) {
  return html`
    <fieldset class="archive">
      <legend class="eyebrow">The archive</legend>
      ${
        mixed &&
        html`
          <label class="mix">
            <span><b>Mix</b> ${percent(share)} archive, ${percent(1 - share)} other packs</span>
            <input
              type="range"
              min="0"
              max="100"
              step="10"
              value=${share * 100}
              onInput=${withValue((hundredths) => setShare(Number(hundredths) / 100))}
            />
          </label>
        `
      }
      ${
        span &&
        html`
          <div class="years">
            <${YearList} label="First year" span=${span} year=${years[0] ?? span[0]} onChoose=${setFrom} />
            <${YearList} label="Last year" span=${span} year=${years[1] ?? span[1]} onChoose=${setTo} />
          </div>
        `
      }
    </fieldset>
  `;
}

/** @param {{label: string, span: number[], year: number, onChoose: (year: number) => void}} props */
function YearList({ label, span: [first, last], year, onChoose }) {
  const options = Array.from({ length: last - first + 1 }, (_, n) => [first + n, first + n]);
  const choose = (/** @type {string} */ chosen) => onChoose(Number(chosen));
  return html`<label><b>${label}</b><${Select} options=${options} value=${year} onChoose=${choose} /></label>`;
}

/**
 * Whether the choice will last the match.
 * @param {Selection} selection
 * @param {Needs} needs
 */
function supply({ packs, size, years, offer }, needs) {
  // Of a file we know only its categories, and it may well bring its own final.
  /** @type {Kind[]} */
  const kinds = needs.finals && !offer ? ["categories", "finals"] : ["categories"];
  const total = (/** @type {Kind} */ kind) => size(kind) + (offer?.categories ?? 0);
  const inWords = { categories, finals: (/** @type {number} */ number) => count(number, "final") };
  const has = `${years.some(Boolean) ? "About " : ""}${list(kinds.map((kind) => inWords[kind](total(kind))))} to deal from`;
  const short = kinds.filter((kind) => total(kind) < needs[kind]);
  if (!short.length) return `${has}.`;
  const wanted = needs.atMost
    ? `may need ${needs.categories}`
    : `needs ${list(short.map((kind) => inWords[kind](needs[kind])))}`;
  const whole = short.every((kind) => size(kind) >= packs.reduce((sum, pack) => sum + pack[kind], 0));
  const rest = whole ? "Some may be repeated." : "The rest of the library will make it up.";
  return html`<b>${has}, and this match ${wanted}.</b> ${rest}`;
}
