/** The report's three tables. */

import { percent, worth } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";

/** @import { ClueReport, GivenAnswer, PupilReport } from "../../lib/protocol.js" */
/** @typedef {{pupils: PupilReport[], clues: ClueReport[]}} Parts */

/** @type {(clue: ClueReport) => boolean} */
const wasGot = ({ answers = [] }) => answers.some(({ correct }) => correct);

/** @type {(clue: ClueReport) => boolean} Whether anybody got it wrong, or nobody got it right. */
export const wasMissed = (clue) => !wasGot(clue) || Boolean(clue.answers?.some(({ correct }) => !correct));

/** @param {{clues: ClueReport[]}} props */
export function Categories({ clues }) {
  const categories = [...new Set(clues.map(({ title }) => title))].map((title) => {
    const own = clues.filter((clue) => clue.title === title);
    return { title, played: own.length, got: own.filter(wasGot).length };
  });
  categories.sort((a, b) => a.got / a.played - b.got / b.played);
  return html`
    <section aria-labelledby="categories">
      <h2 id="categories">By category</h2>
      <p class="muted">How many of its clues somebody got right, the weakest category first.</p>
      <ul class="categories">
        ${categories.map(
          ({ title, played, got }) =>
            html`<li style=${{ "--share": percent(got / played) }}><bdi>${title}</bdi> <b>${got} of ${played}</b></li>`,
        )}
      </ul>
    </section>
  `;
}

/** @param {Parts} props */
export function Pupils({ pupils, clues }) {
  const benched = pupils.some((pupil) => pupil.bench_answers);
  return html`<${Table}
    label="pupils"
    rows=${pupils}
    columns=${
      /** @type {Column<PupilReport>[]} */ ([
        ["Pupil", "named", pupilName],
        ...(pupils.some(({ team }) => team) ? [TEAM] : []),
        ["Buzzes", "figure", ({ buzzes }) => buzzes],
        ["Answers", "figure", ({ right, wrong }) => right + wrong],
        ["Right", "figure", ({ right }) => right],
        ["Wrong", "figure", ({ wrong }) => wrong],
        ...(benched ? [BENCH] : []),
        ["What they said", "words", (pupil) => byCategory(pupil, clues)],
      ])
    }
  />`;
}

/** @param {Parts} props */
export function Clues({ pupils, clues }) {
  const names = new Map(pupils.map(({ player, name }) => [player, name]));
  /** @param {ClueReport} clue */
  const answered = (clue) => html`
    ${clue.answers?.map(
      (answer) =>
        html`<p>
          ${tick(answer)} <b><bdi>${names.get(answer.player)}</bdi></b> ${said(answer)}
        </p>`,
    )}
    ${!wasGot(clue) && html`<p class="bad">${clue.answers ? "Nobody got it" : "Nobody answered"}</p>`}
  `;
  return html`<${Table}
    label="clues"
    rows=${clues}
    columns=${
      /** @type {Column<ClueReport>[]} */ ([
        ["Clue", "asked", asked],
        ["Response", "", ({ response }) => html`<b><bdi>${response}</bdi></b>`],
        ["Buzzed", "figure", ({ manner, buzzed = [] }) => (manner ? "–" : buzzed.length)],
        ...(pupils.some((pupil) => pupil.bench_answers) ? [BENCH] : []),
        ["Answers", "words", answered],
      ])
    }
  />`;
}

/**
 * @template Row
 * @typedef {[heading: string, look: string, cell: (row: Row) => unknown]} Column
 */

/** @type {Column<PupilReport>} */
const TEAM = ["Team", "team", ({ team }) => html`<bdi>${team}</bdi>`];

/** @type {Column<PupilReport | ClueReport>} */
const BENCH = ["Right on the bench", "figure", (row) => `${row.bench_right ?? 0} of ${row.bench_answers ?? 0}`];

/**
 * A table whose first column heads its rows. On a phone each cell is labelled in place.
 * @template Row
 * @param {{label: string, columns: Column<Row>[], rows: Row[]}} props
 */
const Table = ({ label, columns, rows }) => html`
  <table aria-labelledby=${label}>
    <thead>
      <tr>
        ${columns.map(([heading, look]) => html`<th scope="col" class=${look}>${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`
          <tr>
            ${columns.map(([heading, look, cell], n) =>
              n
                ? html`<td class=${look} data-label=${heading}>${cell(row)}</td>`
                : html`<th scope="row" class=${look}>${cell(row)}</th>`,
            )}
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/** @param {PupilReport} pupil */
const pupilName = ({ name, robot, removed }) =>
  html`<bdi>${name}</bdi> ${(robot || removed) && html`<span class="tag muted">${robot ? "robot" : "removed"}</span>`}`;

/** @param {ClueReport} clue */
const asked = (clue) => html`
  <p class="eyebrow">${clue.number}. <bdi>${clue.title}</bdi> · ${worth(clue)}</p>
  <p><bdi>${clue.text}</bdi></p>
`;

/** @type {(pupil: PupilReport, clues: ClueReport[]) => unknown} */
function byCategory({ categories, answers = [] }, clues) {
  /** @param {GivenAnswer} answer */
  function told(answer) {
    const { number, response } = clues[answer.clue - 1];
    const note = html`(clue ${number}${!(answer.correct && answer.heard) && html`: <bdi>${response}</bdi>`})`;
    return html` <span class="given">${tick(answer)} ${said(answer)} <span class="muted">${note}</span></span>`;
  }
  return (
    categories?.map(
      ({ title, right, wrong }) => html`
        <p>
          <b><bdi>${title}</bdi>, ${right} of ${right + wrong}:</b>
          ${answers.filter(({ clue }) => clues[clue - 1].title === title).map(told)}
        </p>
      `,
    ) ?? html`<p class="muted">No answers</p>`
  );
}

/** @param {GivenAnswer} answer */
const tick = ({ correct }) =>
  html`<span class=${correct ? "good" : "bad"} role="img" aria-label=${correct ? "Right" : "Wrong"}
    >${correct ? "✓" : "✗"}</span
  >`;

/** @param {GivenAnswer} answer */
const said = ({ heard }) => (heard ? html`<q><bdi>${heard}</bdi></q>` : html`<i class="muted">no words taken down</i>`);
