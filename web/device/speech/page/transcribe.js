/** Turns a recording into words as it grows, with the page's own model. */

import { joined } from "../recording.js";

/** @import { Phrases } from "../phrases.js" */
/** @import { Recording, Span } from "../recording.js" */
/** @import { Guess } from "./moonshine.js" */

/** Sound kept on each side of speech, for the consonants that are too soft to stand out. */
const MARGIN_S = { before: 0.25, after: 0.2 };
/** After this much quiet the words are given. The model starts once it has its margin, so it has a head start. */
const PAUSE_S = 0.45;
/** The model takes longer with every second, so of more than this it gets only the end. */
const MOST_SPEECH_S = 8;
/** Below this, the model is making words out of noise. */
const LEAST_CONFIDENCE = 0.3;
const MOST_GUESSES = 5;

/**
 * Report speech as it happens, and at each pause give all the words so far.
 * @param {Recording} recording
 * @param {number} since
 * @param {(samples: Float32Array) => Promise<Guess[]>} transcribe
 * @param {Pick<Phrases, "speech" | "pause">} phrases
 * @param {AbortSignal} signal
 */
export async function transcribeAsItComes(recording, since, transcribe, phrases, signal) {
  let draft = { end: 0, guesses: /** @type {string[]} */ ([]) };
  let given = 0;
  for (; !signal.aborted; await recording.next()) {
    const speech = recording.speech(since);
    const end = speech.at(-1)?.end ?? 0;
    const quiet = recording.seconds - end;
    if (end <= given) continue;
    if (quiet < MARGIN_S.after) phrases.speech();
    else if (end > draft.end)
      draft = { end, guesses: wordsIn(await transcribe(withoutPauses(recording, since, speech))) };
    else if (quiet >= PAUSE_S) {
      given = end;
      // What could not be made out would spoil a second try too.
      if (!draft.guesses.length) since = end;
      phrases.pause(draft.guesses, quiet * 1000);
    }
  }
}

/**
 * The speech alone, since the model takes a long silence for the end.
 * @param {Recording} recording
 * @param {number} since
 * @param {Span[]} speech
 */
function withoutPauses(recording, since, speech) {
  let reached = Math.max(since, speech[speech.length - 1].end - MOST_SPEECH_S);
  const pieces = speech.map(({ start, end }) => {
    const span = { start: Math.max(reached, start - MARGIN_S.before), end: Math.max(reached, end + MARGIN_S.after) };
    reached = span.end;
    return recording.samples(span);
  });
  return joined(pieces);
}

/**
 * The guesses worth sending, without those that differ only in case or punctuation.
 * @param {Guess[]} guesses
 */
function wordsIn(guesses) {
  const spoken = guesses.filter(({ words }) => bare(words));
  if (!spoken.some(({ confidence }) => confidence >= LEAST_CONFIDENCE)) return [];
  const texts = spoken.map(({ words }) => words);
  return texts
    .filter((text, at) => texts.findIndex((other) => bare(other) === bare(text)) === at)
    .slice(0, MOST_GUESSES);
}

/** @param {string} words */
const bare = (words) =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
