// Paths, hashes and the cache of slow steps.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Map<string, Buffer>} Files contents by path, relative to the site */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CACHE = path.join(ROOT, "build/cache");
const SUPERSEDED_AFTER_MS = 60 * 60_000;

/** @param {string} file relative to the checkout */
export const read = (file) => fs.readFileSync(path.resolve(ROOT, file));

/**
 * @param {string} folder relative to the checkout
 * @returns {Files} by their paths in the folder
 */
export function sources(folder) {
  const names = fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => !name.includes("__pycache__") && fs.statSync(path.join(ROOT, folder, name)).isFile());
  return new Map(names.sort().map((name) => [name, read(`${folder}/${name}`)]));
}

/** @param {(string | Uint8Array)[]} contents */
export function fingerprint(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content).update("\0");
  return hash.digest("hex").slice(0, 12);
}

/** @param {string | Uint8Array} content */
export const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * A name that changes whenever the content does, so that no cache can hold a stale copy.
 * @param {string} name
 * @param {Uint8Array} content
 */
export const hashedName = (name, content) => name.replace(/\.\w+$/, `-${fingerprint(content)}$&`);

/**
 * The result of a slow step, made again only when its inputs change. Builds may run side by side.
 * @param {string} step
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<string | Uint8Array>} make
 */
export async function cached(step, inputs, make) {
  const folder = path.join(CACHE, step);
  const file = path.join(folder, fingerprint(...inputs));
  if (fs.existsSync(file)) return fs.readFileSync(file);
  const content = Buffer.from(await make());
  fs.mkdirSync(folder, { recursive: true });
  for (const old of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    const made = fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - made > SUPERSEDED_AFTER_MS) fs.rmSync(old, { force: true });
  }
  fs.writeFileSync(`${file}.${process.pid}`, content);
  fs.renameSync(`${file}.${process.pid}`, file);
  return content;
}

/**
 * Makes a folder hold exactly these files.
 * @param {string} folder
 * @param {Files} files
 */
export function writeSite(folder, files) {
  const present = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  if (present.length > 0 && !present.includes("cardtable.html")) {
    throw new Error(`${folder} holds files that are not a build of Card Table, so it was left alone.`);
  }
  for (const name of present) fs.rmSync(path.join(folder, name), { recursive: true });
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}
