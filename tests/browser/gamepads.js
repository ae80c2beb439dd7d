/** Scripted gamepads with the standard mapping. Add it as an init script. */
(() => {
  const pads = [null, null, null, null];
  let polls = 0;
  navigator.getGamepads = () => (polls++, structuredClone(pads));

  async function polled() {
    const before = polls;
    while (polls === before) await new Promise((resolve) => setTimeout(resolve, 1));
  }

  window.gamepads = {
    /** Press a button and let it go, plugging the gamepad in if need be. */
    async press(index, button) {
      const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: n === button }));
      pads[index] = { index, connected: true, mapping: "standard", axes: [], buttons, timestamp: performance.now() };
      await polled();
      buttons[button].pressed = false;
      await polled();
    },

    unplug(index) {
      pads[index] = null;
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index } }));
    },
  };
})();
