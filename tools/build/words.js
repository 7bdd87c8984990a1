// The languages: one for each .po file in assets/words/, or in $CARDTABLE_WORDS.

import fs from "node:fs";
import path from "node:path";
import { cached, hashedName, integrity, ROOT, read, sources } from "./files.js";
import { runPython } from "./python.js";

/**
 * @import { Catalogue } from "../../js/words/catalogue.js"
 * @import { Language } from "../../js/words/languages.js"
 * @typedef {{catalogue: Catalogue, url: string, json: string}} Translation
 */

/** @type {Language} */
const ENGLISH = { code: "en", name: "English", serves: ["en"] };
const TEMPLATE = "assets/words/messages.pot";
const FONT = "node_modules/@fontsource/roboto-slab";
const TOOLING = [read("requirements/build.txt"), ...[...sources("tools/words")].flat()];

/** @param {string[]} args */
const runWords = (...args) =>
  runPython("-m", "tools.words", ...args).catch(({ stderr }) => Promise.reject(new Error(stderr)));

async function checkTemplate() {
  const worded = [
    read("index.html"),
    read("assets/manifest.webmanifest"),
    ...[...sources("py"), ...sources("js")].flat(),
  ];
  const current = await cached("template", [...TOOLING, ...worded], () => runWords("--template"));
  if (!current.equals(read(TEMPLATE))) throw new Error(`${TEMPLATE} is out of date. Run ./build.sh words`);
}

/**
 * The parts of the heading font that this text needs, beyond the Latin that everyone has.
 * @param {string} text
 */
function fontsFor(text) {
  /** @param {string} range Such as `U+0100-02BA,U+0304`. */
  const within = (range) => new RegExp(`[${range.replace(/(?:U\+)?(\w+),?/g, "\\u{$1}")}]`, "gu");
  const { latin, ...others } = JSON.parse(String(read(`${FONT}/unicode.json`)));
  let lacking = text.replace(within(latin), "");
  // The widest come last in the file. Its Vietnamese part has đ too.
  return Object.entries(others)
    .reverse()
    .flatMap(([part, unicodeRange]) => {
      if (!within(unicodeRange).test(lacking)) return [];
      lacking = lacking.replace(within(unicodeRange), "");
      const font = read(`${FONT}/files/roboto-slab-${part}-700-normal.woff2`).toString("base64");
      return [{ source: `url(data:font/woff2;base64,${font})`, unicodeRange }];
    });
}

/**
 * @param {string} file
 * @returns {Promise<{language: Language, translation: Translation}>}
 */
async function compile(file) {
  const inputs = [...TOOLING, read(TEMPLATE), path.basename(file), read(file)];
  const compiled = await cached("translation", inputs, () => runWords("--compile", file));
  const { missing, name, serves, catalogue } = JSON.parse(String(compiled));
  if (missing) console.error(`${path.basename(file)} leaves ${missing} messages in English.`);
  const fonts = fontsFor(Object.values(catalogue.messages).join());
  // Escaped, since the one-file build has it inside a script element.
  const json = JSON.stringify({ ...catalogue, fonts }).replaceAll("<", "\\u003c");
  // js/sw.js knows a language's files by their folder.
  const url = hashedName(`words/${catalogue.language}/catalogue.json`, Buffer.from(json));
  return {
    language: { code: catalogue.language, name, serves, file: { url, integrity: integrity(json) } },
    translation: { catalogue, url, json },
  };
}

export async function buildLanguages() {
  await checkTemplate();
  const folder = path.resolve(ROOT, process.env.CARDTABLE_WORDS || "assets/words");
  const files = fs.readdirSync(folder).filter((name) => name.endsWith(".po"));
  const built = await Promise.all(files.sort().map((name) => compile(path.join(folder, name))));
  return {
    languages: [ENGLISH, ...built.map(({ language }) => language)],
    translations: built.map(({ translation }) => translation),
  };
}
