/** The Rumble's extras. */

import { count, money, percent } from "../../../lib/format.js";

/** @import { Settings } from "../../../lib/view.js" */
/** @import { Rule } from "../../rulebook.js" */

export const EXTRAS = ["top_rope", "targeting", "bounties", "revival", "saves", "gifts"];

/** @type {(settings: Settings) => Rule[]} */
export const extras = (s) => [
  s.top_rope && [
    "Top rope",
    `Climb between clues, and the next one counts ×${s.top_rope_factor} for you alone: what you collect, and what you pay for a
    miss, a pot or a stumper. Take it, and the ceiling spares you for that clue. Climbing down before the pick is free.
    ${s.top_rope_rest ? `After a ride you rest for ${count(s.top_rope_rest, "clue")}.` : ""}`,
  ],
  s.targeting && [
    "Aim",
    `Aim at one player in the ring. When you take a clue, they pay the whole pot and the rest pay nothing. When they take one,
    you pay ${s.backfire ? `${percent(s.backfire)} of the pot on top of your share` : "only your usual share"}; if they had aimed
    at you, you pay just the pot. An aim lasts until you change it or either of you leaves the ring. One chosen during a clue
    starts with the next.`,
  ],
  s.bounties && [
    "Bounty",
    `From the queue, put part of your entry on a head in the ring, up to ${money(Math.round(s.stake * s.bounty_share))} in all.
    Whoever tosses them out collects. If they go out some other way it comes back to you, and if they win they keep it.`,
  ],
  s.gifts && [
    "Gift",
    "From the queue, give part of your entry to someone in the ring with room for it under the ceiling. You walk in lighter by that much.",
  ],
  s.saves && [
    "Save",
    `From the ring, press S and pay toward bringing back a player who is out. Others can add to it. They return as the next
    clue settles, with the sum pledged.`,
  ],
  s.revival && [
    "Revival",
    `${s.revival_lives > 1 ? `The first ${s.revival_lives} times` : "The first time"} that you go out, you join the back of the
    queue with a new number, and walk in again with ${money(Math.round(s.stake * s.revival_share))}.`,
  ],
];
