/** This page's one draft, and whether its preview is up. The address says that, so Back and a reload work. */

import { ownBoard } from "../../../device/storage.js";
import { isConfirmed } from "../../../ui/dialog.js";
import { useListener } from "../../../ui/hooks.js";
import { useState } from "../../../vendor/preact.js";
import { Draft } from "./draft.js";
import { cluesOf } from "./edits.js";

const PREVIEW = "#board";

export const draft = new Draft(ownBoard);
ownBoard.watch(() => draft.recall());

/** @param {(state: unknown, unused: string, address: string) => void} go */
function goTo(go, state = {}, hash = "") {
  go.call(history, state, "", location.pathname + location.search + hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const openPreview = () => location.hash === PREVIEW || goTo(history.pushState, { fromSetUp: true }, PREVIEW);
export const closePreview = () => (history.state?.fromSetUp ? history.back() : goTo(history.replaceState));

export function useIsPreviewing() {
  const [hash, setHash] = useState(location.hash);
  useListener(window, "popstate", () => setHash(location.hash));
  return hash === PREVIEW;
}

/**
 * Whether the board may go. Changes that are nowhere else are asked about.
 * @param {string} yes
 */
export async function mayLetGo(yes) {
  const { board, origin, edited } = draft.state;
  if (!board || !edited || origin.asRead || !cluesOf(board).length) return true;
  const text = `Your changes to “${board.title}” have not been saved or downloaded, and will be lost.`;
  return isConfirmed({ title: "Lose your changes?", text, no: "Keep them", yes });
}
