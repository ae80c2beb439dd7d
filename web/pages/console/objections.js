/** Objections in words: how far the room's vote has got, or who has objected where the host alone decides. */

import { list } from "../../lib/format.js";
import { objectors } from "../../match/room/decisions.js";
import { votes } from "../../match/ruling.js";

/** @import { Objection, View } from "../../lib/protocol.js" */

/** @type {(view: View, objection: Objection, writer?: string) => string} */
export const objections = (view, objection, writer) =>
  view.settings.objections_to_host ? list(objectors(view, writer)) || "none" : votes(objection, view);

/** @type {(view: View, objection?: Objection, writer?: string) => string | undefined} The same, if there are any. */
export const raised = (view, objection, writer) =>
  objection && (objection.votes || objectors(view, writer).length) ? objections(view, objection, writer) : undefined;
