/** Lets the engine read and change what the device keeps: results, statistics and imports. */
/** @import { ImportProgress, Save, Stored, Write } from "../engine/bridge.js" */
import { EngineError, engine } from "../engine/client.js";
import { isResultOf, RESULT_KEYS, storedResults } from "../store/results.js";
import { allSaves, isFinished, randomId, readSave, saveIds, saveKey } from "../store/saves.js";
import { loadSettings } from "../store/settings.js";
import { keysStarting, readText, writeIfFits, writeText } from "../store/storage.js";

/**
 * @param {string[]} keys
 * @returns {Stored}
 */
function stored(keys) {
  const texts = Object.fromEntries(
    keys.map((key) => [key, readText(key)]).filter(([, text]) => text !== null),
  );
  return { texts, usable: saveIds().filter((id) => saveKey(id) in texts && readSave(id)) };
}

const everything = () => stored(keysStarting("").filter((key) => !/^(view|claim)\./.test(key)));

/**
 * Asks what to write. If another tab has changed any of that meanwhile, it asks again.
 * @template {{writes: Write[]}} Reply
 * @param {() => Stored} read
 * @param {(stored: Stored) => Promise<Reply>} ask
 */
async function askForWrites(read, ask) {
  for (;;) {
    const before = read();
    const reply = await ask(before);
    if (reply.writes.every(({ key }) => readText(key) === (before.texts[key] ?? null))) return reply;
  }
}

/**
 * @template {{writes: Write[]}} Reply
 * @param {string[]} keys All that the engine may read or write.
 * @param {(stored: Stored) => Promise<Reply>} ask
 */
export async function changeStored(keys, ask) {
  const reply = await askForWrites(() => stored(keys), ask);
  for (const { key, text } of reply.writes) writeText(key, text);
  return reply;
}

/** @param {Save} save */
export const recordResult = (save) =>
  changeStored(RESULT_KEYS, (stored) => engine.call("record_result", { save, stored }));

/** A finished save may lack its result: the page was closed just then, or an older version imported it. */
export async function recordMissingResults() {
  const results = storedResults();
  const missing = allSaves().filter(
    (save) => isFinished(save) && !results.some((r) => isResultOf(r, save.meta)),
  );
  // One that the engine refuses says why when it is opened.
  for (const save of missing) await recordResult(save).catch(() => {});
}

export async function statistics() {
  await recordMissingResults();
  return engine.call("statistics", { stored: stored(RESULT_KEYS) });
}

/**
 * Merges a backup, a save or a record with what is here. Nothing is written until all of it is checked.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {(progress: ImportProgress) => void} [onProgress]
 * @returns Undefined if it was stopped. Rejects with an EngineError.
 */
export async function importFile(file, signal, onProgress) {
  const id = randomId();
  let progress = await engine.call("start_import", { id, file: await base64(file), stored: everything() });
  while (progress.done < progress.total && !signal.aborted) {
    onProgress?.(progress);
    progress = await engine.call("check_import", { id });
  }
  if (signal.aborted) return undefined;
  onProgress?.(progress);
  const { writes } = await askForWrites(everything, (stored) => engine.call("merge_import", { id, stored }));
  const unwritten = writes.filter(({ key, text }) => !writeIfFits(key, text)).map(({ key }) => key);
  loadSettings();
  return engine.call("end_import", { id, unwritten });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    /** @param {string} message */
    const refuse = (message) => reject(new EngineError({ kind: "bad", message }));
    const limit = PAGE_DATA.largest_file_mb;
    if (file.size > limit * 1_000_000) return refuse(`It is larger than ${limit} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => refuse("It could not be read. Save it to this device, then choose it again.");
    reader.readAsDataURL(file);
  });
}
