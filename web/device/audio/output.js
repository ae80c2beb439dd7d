/** What browsers need to be asked, or told, about their audio output. */

const PLAUSIBLE_LATENCY_MS = { least: -50, most: 1000 };

/**
 * Whether the browser can be asked how late its output is. Over PulseAudio, Firefox's answer can deadlock with its
 * audio thread, and the tab then freezes for good.
 */
const mayAskTheOutput = () => !/X11.*Firefox\//.test(globalThis.navigator?.userAgent);

/**
 * How many seconds sound takes to come out.
 * @param {AudioContext} context
 */
export const latencyOf = (context) => (context.baseLatency || 0) + ((mayAskTheOutput() && context.outputLatency) || 0);

/**
 * The local time at which a moment on the audio clock reaches the listener's ear.
 * @param {AudioContext} context
 * @param {number} seconds
 */
export function audibleAt(context, seconds) {
  const rendered = performance.now() - context.currentTime * 1000;
  const { contextTime, performanceTime } = (mayAskTheOutput() && context.getOutputTimestamp?.()) || {};
  // The timestamp is all zeros at first, and older Safari scales it wrongly.
  if (contextTime && performanceTime) {
    const heard = performanceTime - contextTime * 1000;
    const latency = heard - rendered;
    if (latency > PLAUSIBLE_LATENCY_MS.least && latency < PLAUSIBLE_LATENCY_MS.most) {
      return heard + seconds * 1000;
    }
  }
  return rendered + (seconds + latencyOf(context)) * 1000;
}

/**
 * Tell the browser what its audio is for. On iOS, only "playback" is heard with the silent switch on, and it
 * blocks the microphone.
 * @param {"playback" | "play-and-record"} type
 */
export function setAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = type;
}
