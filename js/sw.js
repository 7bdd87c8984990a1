// The service worker: keeps one whole build, checked file by file, and serves it with or without a network.

import { PrecacheController } from "workbox-precaching";

const { build, entries } = PRECACHE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites, and other copies of this one, may share the origin. This is the only cache we touch.
const precache = new PrecacheController({ cacheName: `cardtable:${scope}` });
precache.addToCacheList(entries);

/**
 * A file of this build, from the cache. If it has gone from there, it is fetched, checked and put back.
 * @param {string} url
 * @param {ExtendableEvent} event
 * @param {RequestCache} [cache]
 */
function fileOfThisBuild(url, event, cache) {
  const cacheKey = precache.getCacheKeyForURL(url) ?? url;
  const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
  return precache.strategy.handle({ request: new Request(url, { cache }), event, params });
}

/**
 * Puts back whatever has gone from the cache, and says whether everything is there now.
 * @param {ExtendableEvent} event
 */
async function repair(event) {
  const { cacheName } = precache.strategy;
  const missing = async () => {
    const kept = new Set((await (await caches.open(cacheName)).keys()).map((request) => request.url));
    return [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key)).map(([url]) => url);
  };
  await Promise.allSettled((await missing()).map((url) => fileOfThisBuild(url, event, "no-cache")));
  return (await missing()).length === 0;
}

worker.addEventListener("install", (event) => precache.install(event));

worker.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  if (request.method !== "GET" || !precache.getCacheKeyForURL(url)) return;
  // If our copy has gone and the site has moved on, the page gets what the site has now, uncached.
  const cache = request.cache === "reload" ? "reload" : "default";
  event.respondWith(fileOfThisBuild(url, event, cache).catch(() => fetch(request)));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "check") {
    event.waitUntil(repair(event).then((complete) => event.source?.postMessage({ build, complete })));
  }
});
