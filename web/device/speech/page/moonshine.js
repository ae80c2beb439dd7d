/** The Moonshine speech model: sound in, its likeliest transcripts out. It runs in the worker. */

import { InferenceSession, Tensor, env } from "../../../vendor/onnxruntime-web/ort.js";
import { SAMPLE_RATE, joined } from "../recording.js";

/** @typedef {Record<"runtime" | "vocabulary" | "encoder" | "decoder", ArrayBuffer>} ModelFiles */
/** @typedef {{words: string, confidence: number}} Guess The confidence is that of its average token, from 0 to 1. */
/** @typedef {{tokens: number[], score: number, parent: number}} Beam The score is a log probability. */

const BEAMS = 5;
const [START, END] = [1, 2];
const HEADS = 8;
/** More than anyone says. It stops a model that has begun to repeat itself. */
const TOKENS_A_SECOND = 6.5;
const SPARE_TOKENS = 3;
/** A guess this much less likely than the best, in log probability, is not worth waiting for. */
const PRUNING_MARGIN = 7;
/** Without silence after it, a lone word often comes out twice. */
const SILENCE_S = 0.3;

export class Moonshine {
  #encoder;
  #decoder;
  #vocabulary;

  /** @param {ModelFiles} files */
  static async load({ runtime, vocabulary, encoder, decoder }) {
    // Threads would need every page to be cross-origin isolated, and the buzzer needs a core too.
    Object.assign(env.wasm, { wasmBinary: runtime, numThreads: 1 });
    const open = (/** @type {ArrayBuffer} */ model) => InferenceSession.create(model, { logSeverityLevel: 3 });
    /** @type {string[]} */
    const tokens = [];
    for (const [text, id] of Object.entries(JSON.parse(new TextDecoder().decode(vocabulary)).model.vocab))
      tokens[id] = text;
    return new Moonshine(await open(encoder), await open(decoder), tokens);
  }

  /**
   * @param {InferenceSession} encoder
   * @param {InferenceSession} decoder
   * @param {string[]} vocabulary
   */
  constructor(encoder, decoder, vocabulary) {
    this.#encoder = encoder;
    this.#decoder = decoder;
    this.#vocabulary = vocabulary;
  }

  /**
   * A beam search, with one call of the decoder for all the beams at each step.
   * @param {Float32Array} samples
   * @returns {Promise<Guess[]>} Likeliest first.
   */
  async transcribe(samples) {
    const most = SPARE_TOKENS + (TOKENS_A_SECOND * samples.length) / SAMPLE_RATE;
    const step = await this.#begin(joined([samples, new Float32Array(SILENCE_S * SAMPLE_RATE)]));
    /** @type {Beam[]} */
    let beams = [{ tokens: [START], score: 0, parent: 0 }];
    /** @type {Beam[]} */
    const finished = [];
    while (beams.length && beams[0].tokens.length <= most) {
      // It is given only speech, and on a short word it would often rather say nothing.
      const best = likeliest(await step(beams))
        .filter(({ tokens }) => tokens[1] !== END)
        .slice(0, BEAMS);
      finished.push(...best.filter(({ tokens }) => tokens.at(-1) === END));
      const [first, ...others] = likeliest(finished);
      const bar = Math.max((first ?? best[0])?.score - PRUNING_MARGIN, others[BEAMS]?.score ?? -Infinity);
      beams = best.filter(({ tokens, score }) => tokens.at(-1) !== END && score > bar);
    }
    return likeliest(finished.length ? finished : beams).map(({ tokens, score }) => ({
      words: this.#text(tokens),
      confidence: Math.exp(score / (tokens.length - 1)),
    }));
  }

  /** How many milliseconds this device takes over an ordinary answer: two seconds, and eight tokens. */
  async time() {
    const started = performance.now();
    const step = await this.#begin(Float32Array.from({ length: 2 * SAMPLE_RATE }, (_, at) => Math.sin(at / 10) / 10));
    let beams = [{ tokens: [START], score: 0, parent: 0 }];
    while (beams[0].tokens.length <= 8) beams = likeliest(await step(beams)).slice(0, BEAMS);
    return performance.now() - started;
  }

  /**
   * Encode the sound.
   * @param {Float32Array} samples
   * @returns {Promise<(beams: Beam[]) => Promise<Beam[]>>} Gives the likeliest ways for each beam to go on.
   */
  async #begin(samples) {
    const encoded = await this.#encoder.run({ input_values: new Tensor(samples, [1, samples.length]) });
    const sound = encoded.last_hidden_state;
    const names = this.#decoder.inputNames.filter((name) => name.startsWith("past_key_values."));
    const empty = new Tensor(new Float32Array(), [1, HEADS, 0, sound.dims[2] / HEADS]);
    /** @type {Record<string, Tensor>} */
    const past = Object.fromEntries(names.map((name) => [name, empty]));
    return async (beams) => {
      const first = beams[0].tokens.length === 1;
      const parents = beams.map(({ parent }) => parent);
      const ofTheSound = (/** @type {string} */ name) => name.includes(".encoder.");
      const output = await this.#decoder.run({
        input_ids: new Tensor(
          BigInt64Array.from(beams, ({ tokens }) => BigInt(tokens[tokens.length - 1])),
          [beams.length, 1],
        ),
        encoder_hidden_states: sound,
        use_cache_branch: new Tensor("bool", [!first], [1]),
        ...Object.fromEntries(names.map((name) => [name, ofTheSound(name) ? past[name] : rows(past[name], parents)])),
      });
      // What the decoder makes of the sound is given only at its first step.
      for (const name of names)
        if (first || !ofTheSound(name)) past[name] = output[name.replace("past_key_values", "present")];
      return beams.flatMap(({ tokens, score }, parent) =>
        nextTokens(row(output.logits, parent)).map(([token, chance]) => ({
          tokens: [...tokens, token],
          score: score + chance,
          parent,
        })),
      );
    };
  }

  /** @param {number[]} tokens */
  #text(tokens) {
    const pieces = tokens.filter((token) => token > END).map((token) => this.#vocabulary[token] ?? "");
    // A character that has no token of its own is spelt in bytes, as <0xC3><0xA9>.
    const bytes = pieces.flatMap((piece) =>
      /^<0x..>$/.test(piece) ? [Number(piece.slice(1, -1))] : [...new TextEncoder().encode(piece)],
    );
    return new TextDecoder().decode(Uint8Array.from(bytes)).replaceAll("▁", " ").trim();
  }
}

/** @param {Beam[]} beams */
const likeliest = (beams) => [...beams].sort((a, b) => b.score - a.score);

/**
 * @param {Tensor} tensor
 * @param {number} index
 */
function row(tensor, index) {
  const length = tensor.size / tensor.dims[0];
  return /** @type {Float32Array} */ (tensor.data).subarray(index * length, (index + 1) * length);
}

/**
 * @param {Tensor} tensor
 * @param {number[]} indices
 */
const rows = (tensor, indices) =>
  new Tensor(joined(indices.map((index) => row(tensor, index))), [indices.length, ...tensor.dims.slice(1)]);

/**
 * The likeliest tokens, each with its log probability.
 * @param {Float32Array} logits
 * @returns {[number, number][]}
 */
function nextTokens(logits) {
  let top = -Infinity;
  for (const logit of logits) if (logit > top) top = logit;
  // The rest add nothing that matters to the sum, and sorting all 32,768 would take longer than the model.
  const near = [];
  for (let token = 0; token < logits.length; token++) if (logits[token] > top - 14) near.push(token);
  const total = top + Math.log(near.reduce((sum, token) => sum + Math.exp(logits[token] - top), 0));
  near.sort((a, b) => logits[b] - logits[a]);
  return near.slice(0, BEAMS).map((token) => [token, logits[token] - total]);
}
