/** @import { LoadedFile } from "./protocol.js" */

// Garbage collection is off until the end (see tools/build/sitecustomize.py).
const INSTALL = `
import gc, sys
sys.path.append(micropip_path)
import micropip
await micropip.install("emfs:" + wheel_path, deps=False)
sys.path.remove(micropip_path)
from cardtable.bridge import handle
gc.freeze()
gc.enable()
handle
`;

/**
 * Installs the engine's wheel with micropip. The build runs this too, to see which modules it needs.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {{micropip: LoadedFile, wheel: LoadedFile}} files
 * @returns {Promise<(request: string) => string>} `cardtable.bridge.handle`
 */
export function installEngine(pyodide, { micropip, wheel }) {
  for (const [variable, file] of Object.entries({ micropip_path: micropip, wheel_path: wheel })) {
    pyodide.FS.writeFile(`/tmp/${file.name}`, file.bytes);
    pyodide.globals.set(variable, `/tmp/${file.name}`);
  }
  return pyodide.runPythonAsync(INSTALL);
}
