// Downloads Pyodide and the engine, as export/wasm built them, and starts Python.
import type { Lockfile, PyodideAPI } from "pyodide";
import { cacheNameOf } from "../offline/cache";

/** The engine's manifest.json, which build.mjs puts here. */
declare const ENGINE_MANIFEST: {
  lockfile: Lockfile;
  files: Record<string, { bytes: number; hash: string }>;
};

const PYTHON = ["pyodide.asm.wasm", "stdlib.zip"];
const PACKAGE = "proofboard.zip";
const SITE = new URL("../../../", import.meta.url);
const FOLDER = `${SITE}assets/engine/`;
const { lockfile, files } = ENGINE_MANIFEST;
const networkFetch = fetch.bind(globalThis);

export const exists = (path: string) => Object.hasOwn(files, path);
export const address = (path: string) => `${FOLDER}${files[path]?.hash}/${path}`;

export async function startPython(onProgress: (fraction: number) => void): Promise<PyodideAPI> {
  const total = [...PYTHON, PACKAGE].reduce((sum, part) => sum + (files[part]?.bytes ?? 0), 0);
  let received = 0;
  const count = (chunk: Uint8Array) => {
    received += chunk.length;
    onProgress(Math.min(received / total, 1));
  };
  const counted = async (response: Promise<Response>) => {
    await (await response).clone().body?.pipeTo(new WritableStream({ write: count }));
    return response;
  };
  const responses = new Map(PYTHON.map((part) => [FOLDER + part, get(address(part))]));
  // The package leaves the whole link to Python, and then arrives while Python starts.
  const archive = Promise.all([...responses.values()].map(counted))
    .then(() => counted(get(address(PACKAGE))))
    .then((response) => response.arrayBuffer());
  // Pyodide fetches its files itself: it is handed the downloads that are being counted.
  globalThis.fetch = (url, options) => responses.get(String(url)) ?? networkFetch(url, options);

  const [python, zip] = await Promise.all([Promise.race([boot(), compileFailure()]), archive]);
  python.unpackArchive(zip, "zip");
  return python;
}

async function boot(): Promise<PyodideAPI> {
  const [loader, runtime] = await Promise.all([
    import(address("pyodide.js")) as Promise<typeof import("pyodide")>,
    import(address("pyodide.asm.js")),
  ]);
  return loader.loadPyodide({
    indexURL: FOLDER,
    stdLibURL: `${FOLDER}stdlib.zip`,
    lockFileContents: lockfile,
    createPyodideModule: runtime.default,
  });
}

const loaded = new Map<string, Promise<unknown>>();

/** All who ask share one load, even while it runs. What fails is forgotten, and tried again. */
export function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  const result = (loaded.get(key) as Promise<T> | undefined) ?? load();
  if (!loaded.has(key)) result.catch(() => loaded.delete(key));
  loaded.set(key, result);
  return result;
}

/** Adds an archive that few calls need. */
export function unpackLazily(python: PyodideAPI, archive: string): Promise<void> {
  return once(`unpack ${archive}`, async () => {
    python.unpackArchive(await lazyFile(archive), "zip");
  });
}

/**
 * A file that is fetched on first use, and then kept with the offline copy. The service worker
 * cannot be left to keep it: on a first visit, it may not be there yet.
 */
export function lazyFile(path: string): Promise<ArrayBuffer> {
  return once(`file ${path}`, () => keptOrFetched(path));
}

async function keptOrFetched(path: string): Promise<ArrayBuffer> {
  const none = () => undefined; // storage may be missing, blocked or full
  const cache = await globalThis.caches?.open(cacheNameOf(SITE)).catch(none);
  const kept = await cache?.match(address(path), { ignoreVary: true }).catch(none);
  if (kept) return kept.arrayBuffer();
  const response = await get(address(path));
  const keeping = cache?.put(address(path), response.clone()).catch(none);
  return (await Promise.all([response.arrayBuffer(), keeping]))[0];
}

export async function get(url: string): Promise<Response> {
  const response = await networkFetch(url);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response;
}

/** Pyodide only logs a failure to compile its WebAssembly, then waits for ever. */
function compileFailure(): Promise<never> {
  return new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}
