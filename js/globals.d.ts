// Values that the build writes into the bundles (see tools/build).

/** The games, as `cardtable.bridge.page_data` describes them. */
declare const PAGE_DATA: import("./engine/bridge.js").PageData;
/** English, and then one for each .po file. */
declare const LANGUAGES: import("./words/languages.js").Language[];
/** Names this build. It changes whenever any of the site's files does. */
declare const BUILD: string;
/** Whether this is the one-file build, which carries the engine's files inside the page. */
declare const SINGLE_FILE: boolean;
declare const ENGINE_FILES: Record<
  import("./engine/protocol.js").Part,
  import("./engine/protocol.js").EngineFile
>;
/** What `cardtable.bridge.page_data.first_pages` returns, as JSON. */
declare const FIRST_PAGES_FILE: import("./engine/protocol.js").EngineFile;
/** js/engine/worker.js, bundled. */
declare const WORKER_SOURCE: string;
