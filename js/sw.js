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
 * @param {RequestCache} cache
 */
function fileOfThisBuild(url, event, cache) {
  const cacheKey = precache.getCacheKeyForURL(url) ?? url;
  const integrity = precache.getIntegrityForCacheKey(cacheKey);
  const request = new Request(url, { cache, integrity });
  return precache.strategy.handle({ request, event, params: { cacheKey, integrity } });
}

/** The languages that open pages have said they are in. */
const spoken = new Set();

/** @param {string} url Undefined for a file that is everyone's. */
const languageOf = (url) => /^words\/(.+)\//.exec(url.slice(scope.length))?.[1];

/** A language is kept only for those who use it, now or in an earlier build. */
async function missingFiles() {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const wanted = new Set([undefined, ...spoken, ...[...kept].map(languageOf)]);
  return [...precache.getURLsToCacheKeys()]
    .filter(([url, key]) => !kept.has(key) && wanted.has(languageOf(url)))
    .map(([url]) => url);
}

/**
 * Fetches whatever the cache lacks, and says whether it now holds the whole build.
 * @param {ExtendableEvent} event
 */
async function fill(event) {
  // The browser's own cache saves a download, but it may hold a stale file or an error page.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    await Promise.allSettled((await missingFiles()).map((url) => fileOfThisBuild(url, event, cache)));
  }
  return (await missingFiles()).length === 0;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    fill(event).then((complete) => complete || Promise.reject(new Error("Files are missing."))),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  if (request.method !== "GET" || !precache.getCacheKeyForURL(url)) return;
  if (request.cache === "only-if-cached")
    return event.respondWith(precache.matchPrecache(url).then((kept) => kept ?? Response.error()));
  // If our copy has gone and the site has moved on, the page gets what the site has now, uncached.
  const cache = request.cache === "reload" ? "reload" : "default";
  event.respondWith(fileOfThisBuild(url, event, cache).catch(() => fetch(request)));
});

worker.addEventListener("message", (event) => {
  if (event.data.language) spoken.add(event.data.language);
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "check") {
    event.waitUntil(fill(event).then((complete) => event.source?.postMessage({ build, complete })));
  }
});

/** @param {string} address Within the page. */
async function bringForward(address) {
  const page = (await worker.clients.matchAll({ type: "window" })).find(({ url }) => url.startsWith(scope));
  page?.postMessage({ open: address });
  await (page?.focus() ?? worker.clients.openWindow(scope + address));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});
