/** What every page is framed with. */

import { html, render } from "../vendor/preact.js";
import { useObserved } from "./hooks.js";

/** @import { Connection } from "../device/net/connection.js" */

/** The room that the page's address names, if it names one. */
export const roomCode = (location.pathname.split("/")[2] ?? "").toUpperCase();

export const Wordmark = () => html`<a class="wordmark" href="/"><img src="/static/icon.svg" alt="" />Hostless</a>`;

/**
 * A page that cannot be shown: why not, and the way out.
 * @param {{message: string}} props
 */
export const ErrorPage = ({ message }) => html`
  <main class="dead-end" data-stage="refused">
    <${Wordmark} />
    <p role="alert">${message}</p>
    <a class="button primary" href="/">Go to the front page</a>
  </main>
`;

/** @param {() => unknown} Page */
export const mount = (Page) => render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("page")));

/**
 * The banner that says that the connection is lost. It lies over the top 2rem of the page: keep controls out of there.
 * @param {{connection: Connection}} props
 */
export function Banner({ connection }) {
  const { status, obstacle } = useObserved(connection);
  return status === "offline"
    ? html`<p class="banner" role="alert">${obstacle || "Connection lost."} Reconnecting…</p>`
    : null;
}

/** The key in this page's link. A link that differs only in its key would not load the page again, so this does. */
export function keyInLink() {
  addEventListener("hashchange", () => location.reload());
  return location.hash.slice(1);
}

/** Take the key out of the address bar, which a shared screen shows and a host may pass on. */
export const hideKey = () => history.replaceState(history.state, "", location.pathname + location.search);

/** @type {<T>(loading: Promise<T>, Page: (loaded: T) => unknown) => void} Show a page once it has loaded, or why not. */
export const mountWhen = (loading, Page) =>
  loading.then(
    (loaded) => mount(() => Page(loaded)),
    ({ message }) => mount(() => html`<${ErrorPage} message=${message} />`),
  );

/** For a query, since a proxy may hide from the server that this page is on https. */
export const SCHEME = `scheme=${location.protocol.slice(0, -1)}`;

/** @type {(label: string, content: unknown) => unknown} One entry of a definition list. */
export const term = (label, content) =>
  html`<dt>${label}</dt>
    <dd>${content}</dd>`;

/** After so long, a page that was being left is taken to have stayed. */
const LEAVING_MS = 20_000;

/**
 * Go to another page. This one stays up while that loads, so a control that awaits this cannot be used twice.
 * @param {string} address
 * @returns {Promise<void>} Settled when Back returns here.
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}
