/** What a player could change to be heard better. */

/** @import { Recording } from "./recording.js" */

/** In decibels of full scale. The first is quieter than any room. */
const DEAD_DB = -85;
const FAINT_DB = -36;
const DISTORTED_DB = -4;
/** How far a voice should be above the room. */
const CLEAR_DB = 16;

/**
 * Advice on a recording's sound. There is none if the sound is good, or if the browser kept it to itself.
 * @param {Recording | undefined} recording
 */
export function adviceOn(recording) {
  if (!recording) return undefined;
  const { peak, room } = recording.levels();
  if (peak < DEAD_DB) return "The microphone gives no sound: unmute it, or pick another in your settings.";
  if (peak < FAINT_DB) return "It is very faint: come closer, or speak up.";
  if (peak - room < CLEAR_DB) return "The room is nearly as loud as you: bring the microphone closer.";
  if (peak > DISTORTED_DB) return "It is loud enough to distort: move back a little.";
  return undefined;
}
