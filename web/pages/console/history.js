import { useLayoutEffect, useState } from "../../vendor/preact.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/view.js" */

/**
 * A list built up over one match. It sees every view, even those that come too fast to be drawn.
 * @template T
 * @param {Connection} connection
 * @param {(kept: T[], view: View, before: View | undefined) => T[]} amend
 */
export function useMatchHistory(connection, amend) {
  const [record, setRecord] = useState(/** @type {T[]} */ ([]));
  useLayoutEffect(() => {
    /** @type {View | undefined} */
    let latest;
    function follow() {
      const [before, view] = [latest, connection.view];
      if (!view || view === before) return;
      latest = view;
      setRecord((kept) => amend(view.room.match === before?.room.match ? kept : [], view, before));
    }
    follow();
    return connection.subscribe(follow);
  }, [connection]);
  return record;
}

/**
 * What has happened between two views. A page that has just opened cannot tell how old the news is.
 * @param {View} view
 * @param {View | undefined} before
 */
export const eventsSince = ({ news }, before) => (before && news?.id !== before.news?.id && news?.events) || [];
