/** Puts the page into a language. */
/** @import { Language } from "./languages.js" */
import { adoptCatalogue, ENGLISH } from "./catalogue.js";
import { fetchCatalogue, translatePage } from "./languages.js";

const PATIENCE_MS = 15_000;

let wanted = LANGUAGES[0];
let inUse = wanted;

export const languageInUse = () => inUse;

/** @param {Language} language */
export const catalogueOf = ({ file }) =>
  file ? fetchCatalogue(file, AbortSignal.timeout(PATIENCE_MS)) : Promise.resolve(ENGLISH);

/**
 * Calls back when the language is in use, or has failed to arrive. If it was already, that is at once.
 * @param {Language} language
 * @param {() => void} done
 */
export function loadLanguage(language, done) {
  if (language === wanted) return done();
  wanted = language;
  const { file } = language;
  catalogueOf(language).then(
    (catalogue) => {
      if (language !== wanted) return done();
      inUse = language;
      adoptCatalogue(catalogue);
      translatePage(catalogue);
      for (const { source, unicodeRange } of catalogue.fonts ?? [])
        document.fonts.add(new FontFace("Roboto Slab", source, { weight: "700", unicodeRange }));
      document
        .querySelector("link[rel=manifest]")
        ?.setAttribute("href", `${file ? `words/${language.code}/` : ""}manifest.webmanifest`);
      dispatchEvent(new Event("languagechange"));
      done();
    },
    () => {
      if (language === wanted) wanted = inUse;
      done();
    },
  );
}
