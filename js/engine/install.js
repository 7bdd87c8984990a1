/** @import { LoadedFile } from "./protocol.js" */

// Garbage collection is off until the end (see tools/build/bytecode.py).
const INSTALL = `
import gc, micropip
await micropip.install("emfs:" + wheel_path, deps=False)
from cardtable.bridge import handle
gc.freeze()
gc.enable()
handle
`;

/**
 * Installs the engine's wheel with micropip. The build runs this too, to see which modules it needs.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {LoadedFile} wheel
 * @returns {Promise<(request: string) => string>} `cardtable.bridge.handle`
 */
export function installEngine(pyodide, { name, bytes }) {
  pyodide.FS.writeFile(`/tmp/${name}`, bytes);
  pyodide.globals.set("wheel_path", `/tmp/${name}`);
  return pyodide.runPythonAsync(INSTALL);
}
