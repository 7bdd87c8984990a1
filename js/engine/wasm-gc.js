// Pyodide has two tiny helper modules that use wasm GC, which crashes iOS 18
// (https://bugs.webkit.org/show_bug.cgi?id=293113). If one will not compile, it uses JavaScript instead.

/** A function that each helper exports. */
const HELPERS = /trampoline_call|Jsv_GetError_import/;
// The interpreter itself is megabytes long, and imports one of those names.
const HELPER_MAX_BYTES = 4096;

/** @param {AllowSharedBufferSource} bytes */
function refuseHelper(bytes) {
  if (bytes.byteLength <= HELPER_MAX_BYTES && HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("Wasm GC is not used in this browser.");
  }
}

/** Call this before importing Pyodide, which compiles one of the helpers at once. */
export function avoidWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
