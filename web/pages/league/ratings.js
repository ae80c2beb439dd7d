/** The chart of ratings, which run on through all seasons. */

import { count, ordinal } from "../../lib/format.js";
import { Chart } from "../../ui/report/chart.js";
import { html } from "../../vendor/preact.js";

/** @import { Rating, Ratings } from "../../lib/protocol.js" */

const FIRST_RATING = 1000;

const AXES = {
  description: "Each player's rating after each night. Choose a name below to have it in words.",
  across: "Rated nights",
  including: [FIRST_RATING - 50, FIRST_RATING + 50],
  write: (/** @type {number} */ rating) => rating.toLocaleString("en-US"),
};

/** @param {Rating} rating */
export const ratingFigure = ({ rating }) => AXES.write(rating);

/** @param {{ratings: Ratings}} props */
export function RatingChart({ ratings: { dates, people } }) {
  if (!people.length) return null;
  const series = people.map((each) => ({
    id: each.person,
    name: each.name,
    figure: ratingFigure(each),
    paths: [[[each.nights[0], FIRST_RATING], ...each.history.map((rating, n) => [each.nights[n] + 1, rating])]],
  }));

  /** @param {string} id */
  function tell(id) {
    const own = people.find(({ person }) => person === id) ?? people[0];
    const place = 1 + people.filter(({ rating }) => rating > own.rating).length;
    const standing = `is rated ${ratingFigure(own)}, ${ordinal(place)} of ${people.length}`;
    return `${standing}, after ${count(own.nights.length, "rated night")}.${own.provisional ? " It is too soon to be sure." : ""}`;
  }

  return html`<${Chart} title="Ratings" series=${series} axes=${{ ...AXES, steps: dates.length }} tell=${tell} />`;
}
