/** Writing: the open draft, and beside it the owner's other drafts and saved categories. */

import { count } from "../../lib/format.js";
import { isConfirmed } from "../../ui/dialog.js";
import { useRequest } from "../../ui/hooks.js";
import { html, useRef } from "../../vendor/preact.js";
import { ask, useListing } from "./api.js";
import { DEALT_ROWS, draftOf, FINAL_ROUND, finished, leftOut, useDrafts } from "./drafts.js";
import { Editor, ROUNDS } from "./editor.js";
import { boardLink, Outcome } from "./parts.js";

/** @import { Refused } from "../../device/net/api.js" */
/** @import { Category, Written } from "./api.js" */
/** @import { Draft } from "./drafts.js" */

const titleOf = (/** @type {{category: Category}} */ { category }) => category.title.trim() || "Untitled";

/**
 * A deal takes clues by fives, so the author is told of any that it will leave.
 * @param {Category} category
 */
function howItIsPlayed({ round, clues: { length } }) {
  if (round === FINAL_ROUND || length % DEALT_ROWS === 0) return "It can be played now.";
  const dealt = length < DEALT_ROWS ? "none of these" : "the first five";
  return `The library deals clues by fives, so it will deal ${dealt}. “Play them as a board” plays every one.`;
}

export function Writing() {
  const { value, error, reload } = useListing("written");
  const { drafts, draft, isKept, open, keep, drop } = useDrafts();
  const saving = useRequest();
  const deleting = useRequest();

  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  if (!value) return html`<p class="bad" role="alert">${error}</p>`;

  /** @type {Written[]} */
  const written = value.written;
  const toTheTop = () => heading.current?.focus();

  /** @param {Draft} next */
  function turnTo(next) {
    open(next);
    saving.clear();
    toTheTop();
  }

  /** @param {Category} category */
  function edit(category) {
    keep({ ...draft, category });
    saving.clear();
  }

  async function save() {
    const { replacing, category } = draft;
    const body = { category: finished(category) };
    try {
      await (replacing ? ask("PUT", `written/${replacing}`, body) : ask("POST", "written", body));
    } catch (error) {
      const { code, message } = /** @type {Refused} */ (error);
      if (code !== "stale") throw error;
      keep({ ...draft, replacing: undefined });
      throw new Error(`${message} Save again to keep yours as a new one.`, { cause: error });
    } finally {
      await reload();
    }
    drop(draft);
    toTheTop();
    return `Saved “${titleOf(draft)}”. ${howItIsPlayed(body.category)}`;
  }

  async function askAndSave() {
    const lost = leftOut(draft.category).length;
    const text = `A final has one clue. The first is kept, and ${count(lost, "other clue")} will be deleted.`;
    const question = { title: "Save this as a final?", text, no: "Keep them", yes: "Delete them and save" };
    if (!lost || (await isConfirmed(question))) saving.run(save);
  }

  async function discard() {
    const text = "What you have not saved will be lost.";
    if (await isConfirmed({ title: "Discard this draft?", text, no: "Keep it", yes: "Discard it" })) drop(draft);
  }

  /** @param {Written} one */
  async function remove(one) {
    const text = `“${titleOf(one)}” will leave the library.`;
    if (!(await isConfirmed({ title: "Delete this category?", text, no: "Keep it", yes: "Delete it" }))) return;
    deleting.run(async () => {
      await ask("DELETE", `written/${one.id}`).finally(reload);
      if (draft.replacing === one.id && !isKept) open(draftOf());
      return `Deleted “${titleOf(one)}”.`;
    });
  }

  return html`
    <div class="writing-tab">
      <section class="stack" aria-labelledby="writing">
        <h2 id="writing" tabindex="-1" ref=${heading}>${draft.replacing ? "Edit a category" : "Write a category"}</h2>
        <fieldset class="stack" disabled=${saving.busy}>
          <${Editor} key=${draft.name} category=${draft.category} limits=${value.limits} onChange=${edit} />
        </fieldset>
        <div class="saving">
          <${Outcome} ...${saving} />
          <button disabled=${!isKept || saving.busy} onClick=${discard}>Discard</button>
          <button class="primary" disabled=${!isKept || saving.busy} onClick=${askAndSave}>Save</button>
        </div>
      </section>
      <section class="stack" aria-labelledby="yours">
        <h2 id="yours">Your categories</h2>
        <button onClick=${() => turnTo(draftOf())}>New category</button>
        ${written.length > 0 && html`<a class="button" href=${boardLink("folder/written")}>Play them as a board</a>`}
        <ul class="stack">
          ${drafts.map(
            (each) => html`
              <li class="panel item" key=${each.name}>
                <p><strong>${titleOf(each)}</strong><span class="warning">Draft, not saved</span></p>
                <button
                  aria-label="Continue ${titleOf(each)}"
                  disabled=${each.name === draft.name}
                  onClick=${() => turnTo(each)}
                >
                  Continue
                </button>
              </li>
            `,
          )}
          ${written.map(
            (each) => html`
              <li class="panel item">
                <p><strong>${titleOf(each)}</strong><span class="muted">${ROUNDS[each.category.round ?? 0]}</span></p>
                <button aria-label="Edit ${titleOf(each)}" onClick=${() => turnTo(draftOf(each))}>Edit</button>
                <button aria-label="Delete ${titleOf(each)}" onClick=${() => remove(each)}>Delete</button>
              </li>
            `,
          )}
        </ul>
        ${!written.length && html`<p class="muted">None is saved yet. Those that you save are dealt with the rest of the library.</p>`}
        <${Outcome} words=${error || deleting.words} failed=${Boolean(error) || deleting.failed} />
      </section>
    </div>
  `;
}
