/** The worker in which the model runs, so that the buzzer never stutters. It answers each request in turn. */

import { Moonshine } from "./moonshine.js";

/** @type {Moonshine} */
let model;
let queue = Promise.resolve();

/** @type {Record<string, (argument: any) => Promise<unknown>>} */
const REQUESTS = {
  load: async (files) => void (model = await Moonshine.load(files)),
  time: () => model.time(),
  transcribe: (samples) => model.transcribe(samples),
};

addEventListener("message", ({ data: { request, argument }, ports: [port] }) => {
  queue = queue
    .then(() => REQUESTS[request](argument))
    .then(
      (result) => port.postMessage({ result }),
      (error) => port.postMessage({ error: String(error) }),
    );
});
