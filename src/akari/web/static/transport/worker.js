/**
 * Runs the Python service under Pyodide. Its first message says where things are, its second brings
 * the parts that Python starts from, and each one after that is a job.
 */

/** @import { News } from "./lane.js" */
/** @import { Parts } from "./loading.js" */
/** @import { Written } from "../site.js" */

const LIBRARY = "/library";
const EMPTY_ZIP = new Uint8Array(22).map((_, index) => [0x50, 0x4b, 5, 6][index] ?? 0);

/** @type {ReadableStreamDefaultReader<any>} */
const inbox = new ReadableStream({
  start(queue) {
    self.onmessage = ({ data }) => queue.enqueue(data);
  },
}).getReader();
const receive = async () => (await inbox.read()).value;
const say = (/** @type {News} */ news) => postMessage(news);
const unzipped = (/** @type {Blob} */ blob) =>
  blob.stream().pipeThrough(new DecompressionStream("gzip"));

/** A pack is a line of JSON with each file's path and length, and then the files. @param {any} disk @param {Uint8Array} pack */
function unpack(disk, pack) {
  let start = pack.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, pack.subarray(start, start + length), { canOwn: true });
    start += length;
  }
}

/** Python is in the middle of an import, so this cannot be asynchronous. @param {string} address */
function downloadNow(address) {
  say({ is: "fetching" });
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // The status stays 0.
  }
  say({ is: "working" });
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @returns {Promise<(route: string, request: string) => [number, string]>} */
async function start() {
  /** @type {Pick<Written, "pyodide" | "packs"> & {root: string}} */
  const { root, packs, ...given } = await receive();
  const { scripts, lock } = given.pyodide;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(root + scripts + name)),
  );
  /** @type {Parts} */
  const { wasm, core } = await receive();
  // Pyodide asks for its machine and its library. The page has fetched the one, and the other is
  // in the packs. Whatever else it might want is refused, so no other host can be asked.
  self.fetch = async (address) => {
    const headers = { "Content-Type": "application/wasm" };
    if (`${address}`.endsWith(".wasm")) return new Response(unzipped(wasm), { headers });
    return `${address}`.endsWith(".zip") ? new Response(EMPTY_ZIP) : Response.error();
  };
  const files = new Response(unzipped(core)).arrayBuffer();
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: root + scripts,
    lockFileContents: lock,
    packageBaseUrl: root,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {any} */ disk) => unpack(disk, new Uint8Array(await files)),
  });
  const service = pyodide.pyimport("akari_inside").Service(
    (/** @type {string} */ name) => downloadNow(root + packs[name].path),
    (/** @type {any} */ pack) => unpack(pyodide.FS, pack.toJs()),
  );
  Object.assign(self, { pyodide }); // For the console, and for measuring its memory.
  return (route, request) => {
    const answer = service.answer(route, request);
    const copy = answer.toJs();
    answer.destroy();
    return copy;
  };
}

async function serve() {
  const answer = await start();
  say({ is: "ready" });
  for (;;) {
    const { route, request } = await receive();
    say({ is: "working" });
    const [status, body] = answer(route, request);
    say({ is: "done", status, body });
  }
}

// Pyodide cannot go on after an error of its own, such as running out of memory.
serve().catch((error) => {
  console.warn(error);
  say({ is: "broken" });
});
