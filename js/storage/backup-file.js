/** Reads a backup or a saved game from a file, as editors and mail programs leave it. */

const LARGEST_MB = 25;
// A record may be 32 levels deep, and a backup holds records.
const DEEPEST = 40;

/** Something that cannot be imported. The message tells the player why. */
export class Refusal extends Error {}

/**
 * @param {Blob} file
 * @returns {Promise<unknown>} Rejects with a Refusal.
 */
export async function readJsonFile(file) {
  if (file.size > LARGEST_MB * 1_000_000) throw new Refusal(`It is larger than ${LARGEST_MB} MB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal("It could not be read. Save it to this device, then choose it again.");
  });
  return readJsonText(decoded(new Uint8Array(buffer)));
}

/**
 * @param {string} text
 * @returns {unknown}
 */
export function readJsonText(text) {
  const json = tidied(text);
  if (!json.trim()) throw new Refusal("It is empty.");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!/^\s*[{[]/.test(json)) {
      throw new Refusal("It is not a Card Table backup or saved game. Those end in “.json”.");
    }
    throw new Refusal(`It is damaged or cut short (${/** @type {Error} */ (error).message}).`);
  }
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  // JSON begins with an ASCII character, so without a byte order mark a zero gives UTF-16 away.
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Notepad calls ANSI.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Byte order marks, no-break spaces, and the padding and end marks of old programs. */
const STRAY = "\ufeff\u00a0\0\x1a";

/**
 * Blanks out stray characters between values, and refuses deep nesting before anything is built.
 * @param {string} text
 */
function tidied(text) {
  let [clean, copied, depth, isQuoted] = ["", 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") depth++;
    else if (STRAY.includes(character)) {
      if (at > copied) clean += `${text.slice(copied, at)} `;
      copied = at + 1;
    }
    if (depth > DEEPEST) throw new Refusal(`It is nested more than ${DEEPEST} levels deep.`);
  }
  return clean + text.slice(copied);
}
