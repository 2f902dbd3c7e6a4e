/** Runs a Python script under Pyodide, with a folder of ours as /work. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, lock, work, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
try {
  const pyodide = await loadPyodide({
    lockFileContents: lock,
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
