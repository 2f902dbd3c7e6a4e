/**
 * Keeps Python's memory as it is once akari is imported, since to restore that is far quicker than to
 * start. It is made on the device: sent, it would double the download.
 */

export class Snapshots {
  #name;
  #key;

  /** @param {string} root The site's. @param {string[]} parts The paths of all that goes into one. */
  constructor(root, parts) {
    this.#name = `akari-snapshot ${root}`;
    // Pyodide suits itself to the browser as it starts, so a new browser needs a new snapshot.
    const made = new URLSearchParams({ of: `${parts}`, in: navigator.userAgent });
    this.#key = `${root}snapshot?${made}`;
  }

  /** @returns {Promise<ArrayBuffer | undefined>} */
  load = () =>
    harmlessly(async () =>
      (await caches.match(this.#key, { cacheName: this.#name }))?.arrayBuffer(),
    );

  /** It replaces any other. @param {() => Uint8Array<ArrayBuffer>} make Called at once. */
  keep = (make) =>
    harmlessly(async () => {
      const memory = new Response(make());
      await this.discard();
      await (await caches.open(this.#name)).put(this.#key, memory);
    });

  discard = () => harmlessly(() => caches.delete(this.#name));
}

/** With storage blocked or full, Python only starts the slow way. @template T @param {() => Promise<T>} work */
const harmlessly = async (work) => ("caches" in self ? work().catch(() => undefined) : undefined);
