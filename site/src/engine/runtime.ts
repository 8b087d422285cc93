// Downloads Pyodide and the engine, as export/wasm built them, and starts Python.
import type { Lockfile, PyodideAPI } from "pyodide";

type Part = "pyodide.mjs" | "pyodide.asm.mjs" | Download;
type Download = (typeof DOWNLOADS)[number];

interface Manifest {
  version: number;
  lockfile: Lockfile;
  files: Record<Part, { bytes: number; hash: string }>;
}

const MANIFEST_VERSION = 1;
const DOWNLOADS = ["pyodide.asm.wasm", "stdlib.zip", "proofboard.zip"] as const;
const FOLDER = new URL("engine/", import.meta.url).href;
const networkFetch = fetch.bind(globalThis);

export async function startPython(onProgress: (fraction: number) => void): Promise<PyodideAPI> {
  const manifest: Manifest = await (await get("manifest.json", { cache: "no-cache" })).json();
  if (manifest.version !== MANIFEST_VERSION) throw new Error("the site was updated: reload it");
  const address = (part: Part) => `${part}?${manifest.files[part].hash}`;

  const total = DOWNLOADS.reduce((sum, part) => sum + manifest.files[part].bytes, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(received / total, 1));
  };
  const responses = new Map(DOWNLOADS.map((part) => [FOLDER + part, get(address(part))]));
  const downloads = [...responses.values()].map(async (response) => {
    const copy = (await response).clone();
    await copy.body?.pipeTo(new WritableStream({ write: (chunk) => count(chunk.length) }));
  });
  // Pyodide fetches its files itself: it is handed the downloads that are being counted.
  globalThis.fetch = (url, options) => responses.get(String(url)) ?? networkFetch(url, options);

  const boot = async () => {
    const [loader, runtime] = await Promise.all([
      import(FOLDER + address("pyodide.mjs")) as Promise<typeof import("pyodide")>,
      import(FOLDER + address("pyodide.asm.mjs")),
    ]);
    const python = await loader.loadPyodide({
      indexURL: FOLDER,
      stdLibURL: `${FOLDER}stdlib.zip`,
      lockFileContents: manifest.lockfile,
      createPyodideModule: runtime.default,
    });
    python.unpackArchive(await (await fetch(`${FOLDER}proofboard.zip`)).arrayBuffer(), "zip");
    return python;
  };
  const [python] = await Promise.all([Promise.race([boot(), compileFailure()]), ...downloads]);
  return python;
}

const unpacked = new Map<string, Promise<void>>();

/** Adds an archive that few calls need. It is fetched once, unless that fails. */
export function unpackLazily(python: PyodideAPI, archive: string): Promise<void> {
  const unpack = async () => {
    const response = await get((await lazyAddress(archive)) ?? archive);
    python.unpackArchive(await response.arrayBuffer(), "zip");
  };
  const done = unpacked.get(archive) ?? unpack();
  unpacked.set(archive, done);
  done.catch(() => unpacked.delete(archive));
  return done;
}

/** Where a file of the engine is, if the manifest lists it. */
export async function lazyAddress(path: string): Promise<string | undefined> {
  const { files }: Manifest = await (await get("manifest.json")).json();
  return Object.hasOwn(files, path) ? `${FOLDER}${path}?${files[path as Part].hash}` : undefined;
}

export async function get(path: string, options?: RequestInit): Promise<Response> {
  const response = await networkFetch(new URL(path, FOLDER), options);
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
