/** Written into js/sw.js by the build: every file that the service worker keeps. */
declare const PRECACHE: { build: string; entries: import("workbox-precaching").PrecacheEntry[] };
/** Set by js/engine/client.js for the engine's worker: where Pyodide's script is kept, or empty. */
declare const KEPT_SCRIPT: string;
