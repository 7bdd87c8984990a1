/**
 * The catalogue of words, and the one filler of sentences. `msg`, `plural` and `sense` take literal English,
 * which Babel extracts. Call them when drawing, never when a module loads: the language comes later.
 */

/**
 * Words to render or to say. Besides text they may hold templates, such as a card's label or a name, which
 * are rendered as they are and spoken by their `toString`.
 * @typedef {string | object} Words
 * @typedef {Record<string, Words | number>} Places
 *
 * @typedef {object} Catalogue One language, as the build compiles it.
 * @property {string} language
 * @property {string} [formats] The locale for `Intl`, since browsers have no data for some languages.
 * @property {Record<"long" | "short" | "alone", string[]>} [months] Its own, if it borrows its formats.
 * @property {Record<string, string | string[]>} messages By the English, after any context and a `\x04`.
 * @property {Record<string, number>} forms Which of a plural's forms each of `Intl.PluralRules`' kinds takes.
 * @property {{source: string, unicodeRange: string}[]} [fonts] The heading font's letters that English lacks.
 */
/**
 * @template P
 * @typedef {P extends Record<string, string | number> ? string : Words} Filled
 */

/** @type {Catalogue} */
export const ENGLISH = { language: "en-GB", messages: {}, forms: { one: 0, other: 1 } };
let catalogue = ENGLISH;
/** @type {Map<string, any>} Making one takes far longer than using it. */
const formatters = new Map();

/** @param {Catalogue} adopted */
export function adoptCatalogue(adopted) {
  catalogue = adopted;
  formatters.clear();
}

/**
 * Words something for a reader of another language.
 * @param {Catalogue} theirs
 * @param {() => string} word
 */
export function inTheirWords(theirs, word) {
  const ours = catalogue;
  adoptCatalogue(theirs);
  try {
    return word();
  } finally {
    adoptCatalogue(ours);
  }
}

export const language = () => catalogue.language;
export const ownMonths = () => catalogue.months;

/**
 * One of `Intl`'s formatters, for the language in use.
 * @template Options, Formatter
 * @param {new (language: string, options?: Options) => Formatter} Kind
 * @param {NoInfer<Options>} [options]
 * @returns {Formatter}
 */
export function intl(Kind, options) {
  const key = Kind.name + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(catalogue.formats ?? catalogue.language, options));
  return formatters.get(key);
}

/** @param {number} number Spelled with separators and a true minus sign. */
export const figure = (number) =>
  intl(Intl.NumberFormat)
    .format(number || 0)
    .replace("-", "−");

/** @type {(number: number, decimals: number) => string} */
export const decimal = (number, decimals) =>
  intl(Intl.NumberFormat, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(
    number,
  );

/**
 * A message in the language in use, with its places still open.
 * @param {{text: string, plural?: string, context?: string}} english
 * @param {number} [count]
 */
export function pattern({ text, plural: many, context }, count = 1) {
  const found = catalogue.messages[context ? `${context}\x04${text}` : text];
  if (typeof found === "string") return found;
  const form = found?.[catalogue.forms[intl(Intl.PluralRules).select(count)] ?? 0];
  return form ?? (many && Math.abs(count) !== 1 ? many : text);
}

/**
 * @param {string} text
 * @param {(name: string, before: string) => Words | number | undefined} place `before` is the text before it.
 * @returns {any} A string if every place holds one.
 */
export function fill(text, place) {
  return together(
    text.split(/\{(\w+)\}/).map((part, index, parts) => {
      const value = index % 2 ? (place(part, parts[index - 1]) ?? "") : part;
      return typeof value === "number" ? figure(value) : value;
    }),
  );
}

/**
 * @param {Words[]} parts
 * @returns {Words}
 */
export const together = (parts) => (parts.every((part) => typeof part === "string") ? parts.join("") : parts);

/**
 * @template {Places} [P={}]
 * @param {string} text
 * @param {P} [places]
 * @returns {Filled<P>}
 */
export const msg = (text, places) => fill(pattern({ text }), (name) => places?.[name]);

/**
 * The form that suits the count, which fills the place `count`.
 * @template {Places} [P={}]
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {P} [places]
 * @returns {Filled<P>}
 */
export const plural = (one, many, count, places) =>
  fill(pattern({ text: one, plural: many }, count), (name) => places?.[name] ?? count);

/**
 * For English that has several meanings. The context tells a translator which this is.
 * @template {Places} [P={}]
 * @param {string} context
 * @param {string} text
 * @param {P} [places]
 * @returns {Filled<P>}
 */
export const sense = (context, text, places) => fill(pattern({ text, context }), (name) => places?.[name]);

/**
 * Words as plain text, for an attribute or a screen reader.
 * @param {Words} words
 * @returns {string}
 */
export const spoken = (words) => (Array.isArray(words) ? words.map(spoken).join("") : String(words));

/**
 * Lets a template fill a place in a sentence that may also be spoken.
 * @template {object} Template
 * @param {Template} template
 * @param {string} text
 */
export const saidAs = (template, text) => Object.assign(template, { toString: () => text });
