import { useState } from "../../vendor/preact.js";

/** Submit a form's request to the server, which ends on another page or in a refusal. */
export function useSubmit() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");

  /** @param {() => Promise<string>} request Gives the address to go to. */
  async function run(request) {
    setBusy(true);
    setRefusal("");
    try {
      location.assign(await request());
    } catch (error) {
      setRefusal(/** @type {Error} */ (error).message);
    }
    // Also after success, since Back may restore this page as it was left.
    setBusy(false);
  }

  return { busy, refusal, run };
}
