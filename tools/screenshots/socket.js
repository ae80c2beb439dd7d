/** Served in place of Socket.IO: it lets the page be shown any moment, with the server's clock stopped. */

import { Clock } from "/static/device/net/clock.js";

const listeners = {};
let time = 0;

Clock.prototype.now = () => time;
Clock.prototype.local = (moment) => performance.now() + moment - time;

export const io = () => ({
  connected: true,
  on: (event, listener) => (listeners[event] = listener),
  timeout: () => ({ emitWithAck: async (event) => (event === "clock" ? { now: time } : {}) }),
});

const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

window.showMoment = async ({ before, view, now, age }) => {
  while (!listeners.view) await drawn();
  time = now;
  listeners.connect();
  // A lobby clears away whatever the last moment left on the page.
  for (const each of [{ ...before, stage: { name: "lobby", id: 0 } }, before, view]) {
    listeners.view(each);
    await drawn();
  }
  if (view.stage.name === "over" || view.stage.name === "lobby") await (await fetch("/api/server")).text();
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  await drawn();
  await drawn();
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = age;
  }
  return cutOff();
};

/** The texts that are partly hidden by a box that does not scroll, or by the side of the window. */
function cutOff() {
  const found = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility({ opacityProperty: true }) || parent.closest(".unseen")) continue;
    range.selectNode(texts.currentNode);
    if (isCut(range.getBoundingClientRect(), parent)) found.add(data.trim());
  }
  return [...found];
}

function isCut(text, parent) {
  // A font's own box is taller than its letters.
  const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.35;
  for (let element = parent; element; element = element.parentElement) {
    const { overflowX } = getComputedStyle(element);
    if (overflowX === "auto" || overflowX === "scroll") return false;
    if (overflowX === "visible") continue;
    const box = element.getBoundingClientRect();
    if (text.top >= box.bottom - 1) return false; // Wrapped out of sight, whole.
    if (text.left < box.left - 1 || text.right > box.right + 1) return true;
    if (text.top < box.top - slack || text.bottom > box.bottom + slack) return true;
  }
  return text.left < -1 || text.right > innerWidth + 1;
}
