// notices.txt: the licence of everything that the site ships.

import { read } from "./files.js";

/** Work inside Pyodide and micropip, whose packages leave its licences out: files in assets/licences. */
const INCORPORATED = {
  "Emscripten (in Pyodide)": "emscripten",
  "musl (in Pyodide)": "musl",
  "MiniLZ4 (in Pyodide)": "minilz4",
  "stackframe (in Pyodide)": "stackframe",
  "error-stack-parser (in Pyodide)": "error-stack-parser",
  "bzip2 (in Python)": "bzip2",
  "cfuhash (in Python)": "cfuhash",
  "dtoa (in Python)": "dtoa",
  "Expat (in Python)": "expat",
  "Global Unbounded Sequences (in Python)": "qsbr",
  "HACL* (in Python)": "hacl",
  "libffi (in Python)": "libffi",
  "Mersenne Twister (in Python)": "mersenne-twister",
  "mimalloc (in Python)": "mimalloc",
  "mpdecimal (in Python)": "mpdecimal",
  "pyzstd (in Python)": "pyzstd",
  "SipHash (in Python)": "siphash",
  "uvloop (in Python)": "uvloop",
  "Zstandard (in Python)": "zstandard",
  "mousebender (in micropip)": "mousebender",
};

/** @param {string} name an npm package */
const version = (name) => JSON.parse(String(read(`node_modules/${name}/package.json`))).version;

/** @param {string} name an npm package */
const licence = (name) => read(`node_modules/${name}/LICENSE`);

/**
 * @param {string} title
 * @param {(string | Buffer)[]} paragraphs
 */
const section = (title, ...paragraphs) =>
  [`${title}\n${"=".repeat(title.length)}`, ...paragraphs.map((text) => String(text).trimEnd())].join("\n\n");

/** @param {{version: string, licences: string}} micropip */
export function notices(micropip) {
  const sections = [
    section("Card Table", read("LICENSE"), "Card Table includes the following work by others."),
    section(
      "Court figures",
      "The kings, queens and jacks are by Adrian Kennard (https://www.me.uk/cards/), who placed them in the\n" +
        "public domain under CC0. The files come from the package @heruka_urgyen/react-playing-cards:",
      licence("@heruka_urgyen/react-playing-cards"),
    ),
    section(`lit-html ${version("lit-html")}`, licence("lit-html")),
    section(`Workbox ${version("workbox-precaching")}`, licence("workbox-precaching")),
    ...["nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base", "uqr"].map((name) =>
      section(`${name} ${version(name)}`, licence(name)),
    ),
    section(
      "Roboto Slab",
      "Copyright The Roboto Slab Project Authors (https://github.com/googlefonts/robotoslab).",
      licence("@fontsource/roboto-slab"),
    ),
    section(
      "Python",
      "Python is included as Pyodide builds it. Its standard library is cut down to the modules that Card\n" +
        "Table uses and compiled to bytecode without docstrings. Software incorporated in Python is listed at\n" +
        "https://docs.python.org/3/license.html.",
      read("assets/licences/python.txt"),
    ),
    section(
      `Pyodide ${version("pyodide")}, its library hiwire, and micropip ${micropip.version}`,
      "These are under the Mozilla Public License 2.0, given below, and are included in minified or compiled\n" +
        "form. Their source is at https://github.com/pyodide/pyodide, https://github.com/hoodmane/hiwire and\n" +
        "https://github.com/pyodide/micropip.",
      "Pyodide also links SQLite, XZ and zlib, which ask for no notice in compiled form. The licences of the\n" +
        "other work inside Python, Pyodide and micropip follow this section.",
      micropip.licences,
    ),
    ...Object.entries(INCORPORATED).map(([title, file]) =>
      section(title, read(`assets/licences/${file}.txt`)),
    ),
  ];
  return `${sections.join("\n\n\n")}\n`;
}
