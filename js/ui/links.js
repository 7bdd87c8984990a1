/** Addresses as they are written, and as they arrive after a sentence, a mail or a chat app has had them. */

const TRACKING =
  /[?&](utm_\w+|\w*clid|[gw]braid|igsh(id)?|mc_[ce]id|mkt_tok|_hs(enc|mi)|_g[al]|ref(_src)?|si|trk|mibextid)=[^?&]*/gi;
/** Punctuation and space. Browsers escape some of it, such as curly quotes, ellipses and invisible marks. */
const TRAILING =
  /([.,;:!?'"`)\]}>*~/]|%(0[AD9]|2[02]|3E|60|C2%(A0|BB)|E2%80%[89A]\w|E3%80%8\w|EF%BC%[89]\w))+$/i;

/**
 * An address within the page, such as `#/game/abc`.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function address(path, query = {}) {
  const text = new URLSearchParams(query).toString().replaceAll("%2C", ",");
  // A value's own last mark must not be taken for a sentence's.
  return `#/${path}${text && "?"}${text}${TRAILING.test(text) ? "&" : ""}`;
}

/**
 * An address as a link to send to someone.
 * @param {string} hash
 */
export const fullLink = (hash) => location.href.split(/[?#]/)[0] + hash;

/** @param {string} path Where a reload or Back is to come to, while the screen stays as it is. */
export const noteAddress = (path) => history.replaceState(null, "", fullLink(address(path)));

/**
 * @param {string} hash
 * @returns {import("./types.js").Route}
 */
export function readAddress(hash) {
  const untracked = hash.replace(/&amp(;|%3B)/gi, "&").replace(TRACKING, "");
  // With a tracking parameter gone from the front of a query, the query begins at an ampersand.
  const [, path = "", query = ""] = /^#?([^?&]*)[?&]?(.*)$/s.exec(untracked.replace(TRAILING, "")) ?? [];
  const route = { parts: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
  // It is for the device, and no screen's business.
  route.query.delete("lang");
  return route;
}
