/** The question that a new version of a pack raises, with what it would change. */

import { count, list } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";
import { askInDialog } from "../dialog.js";

/**
 * @typedef {object} Change
 * @property {"added" | "removed" | "changed"} kind
 * @property {string} category
 * @property {string} text
 * @property {string} response
 * @property {{field: string, before: string, after: string}[]} differences
 */

/**
 * @typedef {Record<Change["kind"] | "unchanged" | "novel", number>
 *   & {pack: string, title: string, reordered: boolean, first: Change[]}} Changes
 */

const KINDS = { changed: "Changed", added: "Added", removed: "Removed" };

/** @param {Changes} changes */
export function describeChanges(changes) {
  const kinds = /** @type {Change["kind"][]} */ (Object.keys(KINDS)).filter((kind) => changes[kind]);
  const parts = kinds.map((kind) => `${count(changes[kind], "clue")} ${kind}`);
  if (changes.reordered) parts.push("the categories in a new order");
  return list([...parts, `${changes.unchanged.toLocaleString("en-US")} the same`]);
}

/** @param {Change} change */
const item = ({ kind, category, text, response, differences }) => html`
  <li data-kind=${kind}>
    <span class="eyebrow">${KINDS[kind]} · ${category}</span>
    <p>${text} ${kind !== "changed" && html`<b>${response}</b>`}</p>
    ${differences.map(
      ({ field, before, after }) =>
        html`<p>
          <span class="muted">${field}:</span> <del>${before || "none"}</del> → <ins>${after || "none"}</ins>
        </p>`,
    )}
  </li>
`;

/**
 * Ask whether a file is to replace the pack that it resembles. Enter alone declines.
 * @param {Changes} changes
 * @returns {Promise<string | undefined>} "replace", "add", or nothing.
 */
export function askToReplace(changes) {
  const { title, first, added, removed, changed, novel } = changes;
  // Corrections alone make no second pack, but a part of a pack can still give it forms and dates.
  const gentler = novel ? "Keep both" : removed && changed ? "Only add to it" : "";
  const more = added + removed + changed - first.length;
  return askInDialog(
    `Replace “${title}”?`,
    (answer) => html`
      <p>
        This file looks like a new version of it, with ${describeChanges(changes)}. Forms that you adopted stay.
        Replacing cannot be undone.
      </p>
      <ul class="changes" tabindex="0" aria-label="What changes">
        ${first.map(item)} ${more > 0 && html`<li class="muted">And ${more.toLocaleString("en-US")} more.</li>`}
      </ul>
      <form class="controls">
        <button type="button" autofocus onClick=${() => answer()}>Cancel</button>
        ${gentler && html`<button type="button" onClick=${() => answer("add")}>${gentler}</button>`}
        <button type="button" class="danger" onClick=${() => answer("replace")}>Replace it</button>
      </form>
    `,
  );
}
