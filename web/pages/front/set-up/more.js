import { html } from "../../../vendor/preact.js";
import { grouped } from "./groups.js";
import { Setting } from "./setting.js";

/** @import { Form } from "./choices.js" */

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
