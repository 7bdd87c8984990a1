// The Python that the page loads: the engine's wheel, micropip and the standard library, all as bytecode.

import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { loadPyodide, version as pyodideVersion } from "pyodide";
import { installEngine } from "../../js/engine/install.js";
import { cached, ROOT, read, sources } from "./files.js";

/** @import { LoadedFile } from "../../js/engine/protocol.js" */

// The page has no use for these, nor for the parts of the standard library that they import.
const TERMINAL_ONLY = ["cardtable/__main__.py", "cardtable/arena", "cardtable/terminal/"];
const IMPORT = /^\s*(?:from ([\w.]+) import |import ([\w.]+)(?: as \w+)?\s*(?:#.*)?$)/gm;

const MICROPIP_VERSION = String(/^micropip==(\S+)/m.exec(String(read("requirements/runtime.txt")))?.[1]);
const MICROPIP_WHEEL = `build/wheels/micropip-${MICROPIP_VERSION}-py3-none-any.whl`;
const CARRIER = String(read("tools/build/carrier.py"));

const TOOLING = [
  pyodideVersion,
  ...["python.js", "bytecode.py", "needed.py", "carrier.py"].map((name) => read(`tools/build/${name}`)),
  read("js/engine/install.js"),
  MICROPIP_VERSION,
];

/** @param {string[]} args */
export async function runPython(...args) {
  const options = { cwd: ROOT, env: { ...process.env, PYTHONPATH: "py" }, maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(path.join(ROOT, ".venv/bin/python"), args, options)).stdout;
}

/** @param {Map<string, Buffer>} engine */
function stdlibImports(engine) {
  const modules = [...engine]
    .filter(([name]) => name.endsWith(".py") && !TERMINAL_ONLY.some((prefix) => name.startsWith(prefix)))
    .flatMap(([, source]) => [...String(source).matchAll(IMPORT)].map((found) => found[1] ?? found[2] ?? ""));
  return [...new Set(modules)].filter((name) => !/^(cardtable\b|\.)/.test(name)).sort();
}

/**
 * Pyodide cannot convert Node's own kind of byte array.
 * @param {Uint8Array} bytes
 */
const plain = (bytes) => new Uint8Array(bytes);

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {LoadedFile}
 */
const file = (name, bytes) => ({ name, bytes: plain(bytes) });

/** The wheel that `pip install .` would build. */
async function sourceWheel() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cardtable-"));
  try {
    await runPython("-m", "hatchling", "build", "--target", "wheel", "--directory", folder);
    return read(path.join(folder, String(fs.readdirSync(folder)[0])));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** What the notices need to say of micropip and of the copy of `packaging` inside it. */
export async function describeMicropip() {
  const script = `
import sys, zipfile
wheel = zipfile.ZipFile(sys.argv[1])
print(wheel.read("micropip-${MICROPIP_VERSION}.dist-info/licenses/LICENSE").decode())
print("micropip includes the library 'packaging':\\n")
print(wheel.read("micropip/_vendored/packaging/LICENSE.BSD").decode())`;
  const licences = await cached("licences", [script], () => runPython("-c", script, MICROPIP_WHEEL));
  return { version: MICROPIP_VERSION, licences: String(licences) };
}

/**
 * Calls a function of bytecode.py in a fresh Pyodide, so that its result depends on nothing else.
 * @param {"library" | "wheel"} name
 * @param {unknown[]} args
 * @param {Uint8Array} [stdlib] a compiled standard library, with which Pyodide starts sooner
 * @returns {Promise<Uint8Array>}
 */
async function compile(name, args, stdlib) {
  const stdLibURL = stdlib && path.join(ROOT, `build/stdlib-${process.pid}.zip`);
  if (stdLibURL) fs.writeFileSync(stdLibURL, stdlib);
  // Without columns, a traceback still has its lines.
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  if (stdLibURL) fs.rmSync(stdLibURL);
  pyodide.runPython(String(read("tools/build/bytecode.py")));
  return pyodide.globals
    .get(name)(...args.map((arg) => pyodide.toPy(arg)))
    .toJs();
}

/**
 * @param {string[]} imports
 * @param {LoadedFile} wheel
 */
async function findNeededFiles(imports, wheel) {
  console.error("Finding and compiling the Python modules that the page needs (only when they change)...");
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/tmp/micropip.zip", plain(read(MICROPIP_WHEEL)));
  pyodide.runPython('import sys; sys.path.append("/tmp/micropip.zip")');
  await installEngine(pyodide, wheel);
  pyodide.runPython(String(read("tools/build/needed.py")));
  const needed = pyodide.globals.get("needed")(imports);
  return pyodide.pyimport("json").dumps(needed);
}

export async function buildPython() {
  const engine = sources("py");
  const project = read("pyproject.toml");
  const inputs = [project, ...[...engine].flat()];
  const [described, source] = await Promise.all([
    cached("page-data", inputs, () => runPython("-m", "cardtable.bridge.page_data")),
    cached("source-wheel", inputs, sourceWheel),
  ]);
  const wheelName = `cardtable-${/^version = "(.+)"/m.exec(String(project))?.[1]}-py3-none-any.whl`;

  const imports = stdlibImports(engine);
  const needed = await cached("needed", [...TOOLING, ...imports], () =>
    findNeededFiles(imports, file(wheelName, source)),
  );
  const stdlib = await cached("stdlib", [...TOOLING, needed], () =>
    compile("library", [
      ["node_modules/pyodide/python_stdlib.zip", MICROPIP_WHEEL].map((archive) => plain(read(archive))),
      JSON.parse(String(needed)),
      CARRIER,
    ]),
  );
  const wheel = await cached("wheel", [...TOOLING, source], () =>
    compile("wheel", [plain(source), TERMINAL_ONLY, CARRIER], stdlib),
  );

  const { pageData, firstPages } = JSON.parse(String(described));
  return {
    pageData,
    firstPages: file("first-pages.json", Buffer.from(JSON.stringify(firstPages))),
    // The browser inflates it faster than Python would. A host might do so too if its name ended in .gz.
    stdlib: file("stdlib.bin", gzipSync(stdlib, { level: 9 })),
    wheel: file(wheelName, wheel),
  };
}
