import { html } from "../../vendor/preact.js";

/**
 * The way to the host's report. That page finds the console's key itself, so the link gives nothing away.
 * @param {{standings: string}} props The address of the match's standings.
 */
export const ReportLink = ({ standings, ...rest }) =>
  html`<a class="button" href="${standings}/report" ...${rest}>Report by pupil and clue</a>`;
