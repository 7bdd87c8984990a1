"""Asks a running Pyodide whether it uses wasm GC, which Apple's browsers must not."""

#: A function to run in the engine's worker. It answers for each of Pyodide's two helper modules.
PROBE = """() => {
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET, error } = pyodide._module;
    const trampoline = HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4];
    return {
        trampoline: trampoline === 0 ? "JavaScript" : trampoline > 0 && "wasm",
        errorMarker: { symbol: "JavaScript", object: "wasm" }[typeof error],
    };
}"""
AVOIDED = {"trampoline": "JavaScript", "errorMarker": "JavaScript"}
USED = {"trampoline": "wasm", "errorMarker": "wasm"}
