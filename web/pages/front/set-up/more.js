/** The settings that wait under "more", and the group that each goes in. */

import { html } from "../../../vendor/preact.js";
import { Setting } from "./setting.js";

/** @import { Form } from "./choices.js" */
/** @import { Description } from "./setting.js" */

export const HUMAN_HOST = "human_host";
export const TOGETHER = "together";

/** A setting joins the first group whose pattern its name fits: the game's, then these. The last takes the rest. */
const HOST_GROUPS = {
  "The host": /^(say_|host_|call_lag_)/,
  "Picks, races and answers": /^(lights|lockout|race|lead|answer|overrun|typing|prompt|call)_|pick_/,
  Objections: /^(room|ring|ballot|closing|absent)_/,
  "When people drop out": /^(empty|return)_/,
  Other: /./,
};

/**
 * The settings that go under "more", in groups.
 * @param {Form} form
 */
function grouped({ settings, game }) {
  const rest = settings.filter(({ name }) => ![HUMAN_HOST, TOGETHER, ...game.mainSettings.names].includes(name));
  const patterns = Object.entries({ ...game.settingGroups, ...HOST_GROUPS });
  const titleOf = (/** @type {Description} */ { name }) => patterns.find(([, pattern]) => pattern.test(name))?.[0];
  const groups = patterns.map(([title]) => ({ title, members: rest.filter((setting) => titleOf(setting) === title) }));
  return groups.filter(({ members }) => members.length);
}

/** @param {{form: Form, refusal: string}} props */
export function MoreSettings({ form, refusal }) {
  const groups = grouped(form);
  // A change remembered from another evening must not go unnoticed behind a closed heading.
  const changed = groups.flatMap(({ members }) => members).filter(({ name }) => name in form.changes);
  const fields = groups.map(
    ({ title, members }) => html`
      <fieldset key=${title}>
        <legend class="eyebrow">${title}</legend>
        ${members.map((setting) => html`<${Setting} key=${setting.name} setting=${setting} form=${form} refusal=${refusal} />`)}
      </fieldset>
    `,
  );
  return html`
    <details>
      <summary class="clipped">
        More settings${" "}
        ${changed.length > 0 && html`<small class="muted">Changed: ${changed.map(({ label }) => label).join(", ")}</small>`}
      </summary>
      <div class="settings">${fields}</div>
    </details>
  `;
}
