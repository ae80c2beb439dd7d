/** Sprint: the first to reach a sum wins. */

import { defineGame } from "../game.js";

export const sprint = defineGame({
  title: "Sprint",
  about: "The first to reach the goal wins",
  presets: [{ value: "sprint", label: "One board", about: "A wrong answer costs nothing." }],
  mainSettings: { title: "Length", names: ["goal"] },
});
