import { useLayoutEffect, useState } from "../vendor/preact.js";

/**
 * The whole page takes a dropped file, since a near miss would make the browser leave to show it.
 * @param {(files: File[]) => void} onDrop
 * @returns {boolean} Whether one is being held over the page.
 */
export function useDropping(onDrop) {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    /** @param {DragEvent} event */
    function follow(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    }
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  return hovering;
}
