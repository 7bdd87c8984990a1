/** Written into js/sw.js by the build: every file that the service worker keeps. */
declare const PRECACHE: { build: string; entries: import("workbox-precaching").PrecacheEntry[] };
