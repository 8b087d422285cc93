// The worker's side of the engine. The page asks for one slice of a call at a time, so calls take
// turns and an abandoned one stops, although nothing can interrupt Python.
import { expose } from "comlink";
import { startPython } from "./runtime";

/** `Call` in export/wasm/bridge.py. */
interface Call {
  step(seconds: number): string;
  destroy(): void;
}

const SLICE_SECONDS = 0.025;
const calls = new Map<number, Call>();
let newCall: (request: string) => Call;

const api = {
  async load(onProgress: (fraction: number) => void): Promise<void> {
    newCall = (await startPython(onProgress)).pyimport("bridge").Call;
  },

  /** Works on call `id` for a slice; its first step carries the request. Throws only on a crash. */
  step(id: number, request?: string): string {
    if (request) calls.set(id, newCall(request));
    return (calls.get(id) as Call).step(SLICE_SECONDS);
  },

  drop(id: number): void {
    calls.get(id)?.destroy();
    calls.delete(id);
  },
};

export type WorkerApi = typeof api;
expose(api);
