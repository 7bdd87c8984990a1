/** Lets the engine read and change what the device keeps: listings, results, statistics and imports. */
/** @import { ImportProgress, Stored, Write } from "../engine/bridge.js" */
import { EngineError, engine } from "../engine/client.js";
import { isListedResult, RESULT_KEYS, storedResults } from "../store/results.js";
import { pads, randomId, saves } from "../store/saves.js";
import { loadSettings } from "../store/settings.js";
import { idsUnder } from "../store/shelf.js";
import {
  everythingStored,
  keysStarting,
  readText,
  storageTrouble,
  stored,
  storeEvents,
  unsavedKeys,
  writeIfFits,
  writeText,
} from "../store/storage.js";
import { TABLE } from "../store/tables.js";
import { msg } from "../words/catalogue.js";

const PLAYED_DEALS = "played-deals";
/** @type {Promise<unknown>} Each survey waits for the last, so that none is made twice. */
let surveying = Promise.resolve();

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

/** Has the engine list each save that lacks a listing, and record each missing result. It may have none to do. */
export function surveySaves() {
  surveying = surveying.then(survey, survey);
  return surveying;
}

async function surveyPads() {
  const ids = pads.ids().filter((id) => !pads.listing(id));
  for (const id of ids) {
    const pad = pads.text(id) ?? "";
    const listing = await engine.call("list_pad", { id, pad });
    if (pads.text(id) === pad) pads.writeListing(listing);
  }
  if (ids.length) storeEvents.dispatchEvent(new Event("listed"));
}

async function survey() {
  surveyPads().catch(console.error);
  const results = storedResults();
  const ids = saves.ids().filter((id) => {
    const listing = saves.listing(id);
    if (!listing) return true;
    return "result" in listing && listing.is_finished && !results.some((r) => isListedResult(r, listing));
  });
  const deleted = idsUnder(saves.prefixes.listings).filter((id) => saves.text(id) === null);
  if (!ids.length && !deleted.length) return;
  const keys = [
    ...RESULT_KEYS,
    PLAYED_DEALS,
    ...ids.map(saves.key),
    ...deleted.map((id) => saves.prefixes.listings + id),
  ];
  // A save of protocol 1 goes into its table.
  keys.push(...keysStarting(TABLE));
  /** @type {Stored["texts"]} */
  let seen = {};
  const { listings, writes } = await changeStored(keys, (stored) => {
    seen = stored.texts;
    return engine.call("survey", { stored, deleted });
  });
  for (const listing of listings) {
    const key = saves.key(listing.id);
    // A save that has changed meanwhile is not the one that was listed.
    if (readText(key) === (writes.find((write) => write.key === key)?.text ?? seen[key]))
      saves.writeListing(listing);
  }
  storeEvents.dispatchEvent(new Event("listed"));
}

/** What the engine needs to tell whether a deal has been played here. */
export async function storedDeals() {
  await surveySaves();
  return stored([PLAYED_DEALS, ...keysStarting(saves.prefixes.listings)]);
}

export async function statistics() {
  await surveySaves();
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
  const request = { id, file: await base64(file), stored: everythingStored() };
  let progress = await engine.call("start_import", request);
  while (progress.done < progress.total && !signal.aborted) {
    onProgress?.(progress);
    progress = await engine.call("check_import", { id });
  }
  if (signal.aborted) return undefined;
  onProgress?.(progress);
  const { writes } = await askForWrites(everythingStored, (stored) =>
    engine.call("merge_import", { id, stored }),
  );
  const unwritten = writes.filter(({ key, text }) => !writeIfFits(key, text)).map(({ key }) => key);
  loadSettings();
  const unstored = [...unwritten, ...unsavedKeys()];
  const report = await engine.call("end_import", {
    id,
    unstored,
    is_blocked: storageTrouble() === "blocked",
  });
  await surveySaves().catch(console.error);
  storeEvents.dispatchEvent(new Event("listed"));
  return report;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    /** @param {string} message */
    const refuse = (message) => reject(new EngineError({ kind: "bad", message: { row: [message] } }));
    const limit = PAGE_DATA.largest_file_mb;
    if (file.size > limit * 1_000_000) return refuse(msg("It is larger than {limit} MB.", { limit }));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => refuse(msg("It could not be read. Save it to this device, then choose it again."));
    reader.readAsDataURL(file);
  });
}

storeEvents.addEventListener("overtaken", () => surveySaves().catch(console.error));
