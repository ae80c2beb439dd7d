/** Moving the focus by direction, for arrow keys and gamepads. */

/** @typedef {"up" | "down" | "left" | "right"} Direction */

/** @type {Record<string, Direction | undefined>} */
export const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * Focus the nearest of these controls that way. It goes by position, not by the order of the document.
 * @param {Element} from
 * @param {Direction} direction
 * @param {HTMLElement[]} controls
 */
export function focusNearest(from, direction, controls) {
  const [x, y] = STEPS[direction];
  const start = from.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => {
      const { left, top } = control.getBoundingClientRect();
      const [across, down] = [left - start.left, top - start.top];
      return { control, ahead: across * x + down * y, aside: Math.abs(across * y + down * x) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.aside - b.aside || a.ahead - b.ahead);
  nearest?.control.focus();
}
