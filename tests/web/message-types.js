/** Never run: `tsc` fails if one of these mistakes stops being an error, or if a sound message becomes one. */

/** @param {import("../../web/device/net/connection.js").Connection} connection */
export function send(connection) {
  connection.send("press", { race: 1, ms: 80 });
  connection.send("start");
  // @ts-expect-error A misspelt event.
  connection.send("pres", { race: 1, ms: 80 });
  // @ts-expect-error A misspelt field.
  connection.send("write", { turn: 1, words: "", don: true });
  // @ts-expect-error A missing field.
  connection.send("press", { race: 1 });
  // @ts-expect-error No fields at all.
  connection.send("press");
  // @ts-expect-error An id as a string.
  connection.send("skip", { turn: "1" });
  // @ts-expect-error A field where none is taken.
  connection.send("start", { turn: 1 });
}
