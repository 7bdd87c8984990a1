/** Text as the signs that a reader sees. A flag, a family or an accented letter may be many characters. */
import { intl, language } from "./catalogue.js";

/** @type {(text: string, index: number) => Intl.SegmentData | undefined} */
const signAt = (text, index) => intl(Intl.Segmenter).segment(text).containing(index);

/** @param {string} text Latin letters never join, and the first use of the segmenter would hold up a table's paint. */
export const signs = (text) =>
  /^[ -\u02ff…]*$/.test(text)
    ? [...text]
    : Array.from(intl(Intl.Segmenter).segment(text), ({ segment }) => segment);

/** @param {string} name */
export const initial = (name) => signs(name)[0]?.toLocaleUpperCase(language()) ?? "";

/** @type {(text: string, most: number) => string} As many whole signs as fit in that length. */
export const cutShort = (text, most) => text.slice(0, signAt(text, most)?.index);
