import { useState } from "../../vendor/preact.js";

/** A form's request to the server, which ends on another page or in a refusal. */
export function useErrand() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");

  /** @param {() => Promise<string>} errand Gives the address to go to. */
  async function run(errand) {
    setBusy(true);
    setRefusal("");
    try {
      location.assign(await errand());
    } catch (error) {
      setRefusal(/** @type {Error} */ (error).message);
    }
    // Also after success, since Back may restore this page as it was left.
    setBusy(false);
  }

  return { busy, refusal, run };
}
