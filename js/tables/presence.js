/** @import { TableLink } from "./link.js" */
import { pause } from "./waiting.js";

const BEAT_MS = 60_000;
/** An answer to someone's arrival, or news of another game, comes sooner than a beat, but no sooner than this. */
const LEAST_GAP_MS = 3000;
/** By then whoever is here has answered an arrival. */
const ANSWER_MS = LEAST_GAP_MS + 1000;
/** Whoever has gone silent stops being here. */
const LOOK_MS = 20_000;

/** @type {WeakMap<TableLink, {at: number, what: string, arrivedAt: number}>} */
const lastCalls = new WeakMap();

/** @type {(link: TableLink, person: string) => Promise<boolean>} A device that has just come waits to hear. */
export async function isHere(link, person) {
  const until = (lastCalls.get(link)?.arrivedAt ?? Date.now()) + ANSWER_MS;
  const isHeard = () => Boolean(link.view?.people.some(({ id, is_here }) => id === person && is_here));
  while (!isHeard() && link.isReached && Date.now() < until) await pause(100);
  return isHeard();
}

/**
 * Listens to a table that is on screen, and tells it who is here while the page is in sight.
 * @param {TableLink} link
 * @param {AbortSignal} signal
 * @param {string} [game] The one on show.
 */
export function attend(link, signal, game = "") {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  async function review() {
    clearTimeout(timer);
    if (signal.aborted || document.hidden || !link.isReached || !link.view?.is_found) return;
    const ours = link.view.people.filter(({ is_ours }) => is_ours).map(({ id }) => id);
    const what = [game, link.view.greetings, ours].join();
    const last = lastCalls.get(link);
    const silence = Date.now() - (last?.at ?? 0);
    const wait = (what === last?.what ? BEAT_MS : LEAST_GAP_MS) - silence;
    if (wait > 0) {
      timer = setTimeout(review, wait);
      return;
    }
    const [at, is_arriving] = [Date.now(), silence > 1.5 * BEAT_MS];
    lastCalls.set(link, { at, what, arrivedAt: last && !is_arriving ? last.arrivedAt : at });
    const called = await link.call("call_presence", { game, is_arriving });
    link.box?.announce(called.text);
  }
  const look = setInterval(() => document.hidden || link.call("look_at_table", {}), LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(look));
  link.addEventListener("change", review, { signal });
  document.addEventListener("visibilitychange", review, { signal });
  link.listen(signal);
  review();
}
