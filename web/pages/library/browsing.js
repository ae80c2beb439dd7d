/** An imported pack's clues: a page at a time, searched, and each open to correction. */

import { count } from "../../lib/format.js";
import { Dialog } from "../../ui/dialog.js";
import { Field, submitting } from "../../ui/forms.js";
import { useDebounced, useRequest, useWhile } from "../../ui/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { ask, TYPING_PAUSE_MS, useListing } from "./api.js";
import { tidied } from "./drafts.js";
import { bound, Extras, FormLists } from "./parts.js";

/** @import { Clue, Limits } from "./api.js" */

/**
 * @typedef {{id: number, title: string, final: boolean, aired: string, clues: {at: number, clue: Clue}[]}} Found
 *   A category, with those of its clues that were looked for.
 * @typedef {{categories: Found[], next: number | null}} Page
 */

const LONGEST_SEARCH = 200;

/** @param {{pack: {id: string, title: string}, onClose: () => void}} props */
export function Browsing({ pack, onClose }) {
  const [search, setSearch] = useState("");
  /** Where each page so far began. The last is the one on show. */
  const [starts, setStarts] = useState([0]);
  const limits = useListing("written").value?.limits;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus(), []);

  const query = { pack: pack.id, search, after: String(starts.at(-1)) };
  const { value, error, fresh } = useDebounced(TYPING_PAUSE_MS, query, () =>
    ask("GET", `clues?${new URLSearchParams(query)}`),
  );
  /** @type {Page} */
  const { categories, next } = value ?? { categories: [], next: null };
  const shown = categories.flatMap(({ clues }) => clues).length;
  const isAll = starts.length === 1 && next === null;

  function status() {
    if (!fresh) return "Looking…";
    if (error || !shown) return error || "No clue has those words.";
    return isAll ? `${count(shown, "clue")}.` : `Page ${starts.length}: ${count(shown, "clue")}.`;
  }

  /** @param {number[]} others */
  function turnTo(others) {
    setStarts(others);
    heading.current?.focus();
  }

  /** @param {string} words */
  function lookFor(words) {
    setSearch(words);
    setStarts([0]);
  }

  return html`
    <section class="stack browsing" aria-labelledby="pack">
      <div class="item">
        <h2 id="pack" tabindex="-1" ref=${heading}>${pack.title}</h2>
        <button onClick=${onClose}>All packs</button>
      </div>
      <${Field}
        label="Search titles, clues and responses"
        type="search"
        value=${search}
        limit=${LONGEST_SEARCH}
        onText=${lookFor}
      />
      <p class=${fresh && error ? "bad" : "muted"} role="status">${status()}</p>
      ${categories.map(
        ({ id, title, final, aired, clues }) => html`
          <section class="panel" key=${id} aria-label=${title}>
            <h3>${title} <small class="muted">${[final && "Final", aired].filter(Boolean).join(", ")}</small></h3>
            <ul>
              ${clues.map(
                ({ at, clue }) =>
                  html`<${Listed}
                    key=${at}
                    place=${{ pack: pack.id, category: id, at }}
                    found=${clue}
                    limits=${fresh ? limits : undefined}
                  />`,
              )}
            </ul>
          </section>
        `,
      )}
      <div class="row halves" hidden=${isAll}>
        <button disabled=${!fresh || starts.length === 1} onClick=${() => turnTo(starts.slice(0, -1))}>
          Previous page
        </button>
        <button disabled=${!fresh || next === null} onClick=${() => turnTo([...starts, next ?? 0])}>Next page</button>
      </div>
    </section>
  `;
}

/**
 * One clue, and the form that corrects it. That is a dialog, so the page cannot be turned from under it.
 * @param {{place: object, found: Clue, limits?: Limits}} props
 */
function Listed({ place, found, limits }) {
  const [clue, setClue] = useState(found);
  const [draft, setDraft] = useState(/** @type {Clue | undefined} */ (undefined));
  const saving = useRequest();
  const item = useRef(/** @type {HTMLElement | null} */ (null));
  const wasOpened = useRef(false);
  useLayoutEffect(() => setClue(found), [found]);
  useLayoutEffect(() => {
    wasOpened.current ||= Boolean(draft);
    if (wasOpened.current)
      /** @type {HTMLElement} */ (item.current?.querySelector(draft ? "textarea" : "button"))?.focus();
  }, [!draft]);

  /** @param {Clue | undefined} next */
  function edit(next) {
    setDraft(next);
    saving.clear();
  }

  const isChanged = Boolean(draft) && draft !== clue;
  useWhile(isChanged, [], (signal) => addEventListener("beforeunload", (event) => event.preventDefault(), { signal }));

  /** @type {(draft: Clue, limits: Limits) => unknown} */
  function form(draft, limits) {
    const change = (/** @type {Partial<Clue>} */ fields) => edit({ ...draft, ...fields });
    const save = async () => {
      setClue((await ask("PUT", "clue", { ...place, was: clue, clue: tidied(draft) })).clue);
      setDraft(undefined);
      return "Saved.";
    };
    return html`
      <${Dialog} title="Correct a clue" onClose=${() => edit(undefined)}>
        <form onSubmit=${submitting(() => saving.run(save))}>
          <fieldset class="stack" disabled=${saving.busy}>
            <${Field} label="Clue" rows="2" ...${bound("text", draft, limits, change)} />
            <${Field} label="Response" ...${bound("response", draft, limits, change)} />
            <${FormLists} clue=${draft} onChange=${change} />
            <${Extras} clue=${draft} onChange=${change} />
            <p class="bad" role="alert">${saving.words}</p>
            <div class="row halves">
              <button type="button" onClick=${() => edit(undefined)}>Cancel</button>
              <button class="primary">Save</button>
            </div>
          </fieldset>
        </form>
      <//>
    `;
  }

  return html`
    <li ref=${item}>
      <div class="item">
        <p>
          ${clue.text}
          <span class="muted">${remarks(clue)}</span>
          <b>${clue.response}</b>
          <span class="good" role="status">${!draft && saving.words}</span>
        </p>
        <button aria-label="Edit ${clue.text}" disabled=${!limits} onClick=${() => edit(clue)}>Edit</button>
      </div>
      ${draft && limits && form(draft, limits)}
    </li>
  `;
}

/** @param {Clue} clue */
const remarks = ({ choices, media, lacks_media }) =>
  [choices?.join(" · "), media && `Has a ${media.kind}`, lacks_media && "Its picture or sound is missing"]
    .filter(Boolean)
    .join(". ");
