/** Which part of the league is shown. It is kept in the address's query, so Back and sharing a link both work. */

import { Observable } from "../../lib/observable.js";
import { Who } from "../../ui/avatar.js";
import { html } from "../../vendor/preact.js";

/** @import { LeaguePage } from "../../lib/protocol.js" */
/** @typedef {{season?: string, person?: string, organise?: string}} Part */

class Address extends Observable {
  constructor() {
    super();
    addEventListener("popstate", () => this.changed());
  }

  /** @returns {Part} */
  get part() {
    return Object.fromEntries(new URLSearchParams(location.search));
  }

  /** @param {Part} part */
  of(part) {
    const query = String(new URLSearchParams(Object.entries(part).filter(([, value]) => value)));
    return location.pathname + (query && `?${query}`);
  }

  /** @param {Part} part */
  go(part) {
    history.pushState(null, "", this.of(part));
    this.changed();
  }
}

export const address = new Address();

/** @param {{to?: Part, children: unknown}} props And the link's own. The season stays as it is. */
export function Link({ to, children, ...rest }) {
  const part = { season: address.part.season, ...to };

  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.go(part);
    scrollTo(0, 0);
  }

  return html`<a href=${address.of(part)} onClick=${follow} ...${rest}>${children}</a>`;
}

/** @param {{league: LeaguePage, id: string}} props */
export const PersonLink = ({ league, id }) => html`
  <${Link} class="person" to=${{ person: id }}><${Who} player=${league.people.find((each) => each.id === id)} /><//>
`;

/** @param {{code: string, match: string}} night */
export const standingsOf = ({ code, match }) => `/standings/${code}/${match}`;
