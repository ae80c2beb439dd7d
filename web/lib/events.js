/** Following a match's events from one view to the next. */

/** @import { NewsEvent, View } from "./protocol.js" */

/**
 * What has happened between two views. A page that has just opened cannot tell how old the news is.
 * @type {(before: View | undefined, view: View) => NewsEvent[]}
 */
export const eventsSince = (before, { news }) => (before && news?.id !== before.news?.id && news?.events) || [];

/** Whether an event undoes a ruling, and with it whatever was waiting to be told. */
export const undoes = (/** @type {NewsEvent} */ { kind }) => kind === "walk_back" || kind === "thrown_out";
