// The worker's side of the engine. The page asks for one slice of a call at a time, so calls take
// turns and an abandoned one stops, although nothing can interrupt Python.
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { type NetRequest, runNet } from "./nets";
import { once, startPython, unpackLazily } from "./runtime";

/** `Call` in export/wasm/bridge.py. */
interface Call {
  step(seconds: number): string;
  missing: string;
  host_request(): [fields: string, data: Uint8Array] | undefined;
  answer(reply: object): void;
  destroy(): void;
}

const SLICE_SECONDS = 0.025;
let python: PyodideAPI;
let newCall: (request: string) => Call;
let reportProgress: (fraction: number) => void;

/** What one page may ask. A worker that outlives its page serves the next one too. */
class Api {
  private readonly calls = new Map<number, Call>();

  async load(onProgress: (fraction: number) => void): Promise<void> {
    reportProgress = onProgress;
    await once("python", async () => {
      python = await startPython((fraction) => reportProgress(fraction));
      newCall = python.pyimport("bridge").Call;
    });
  }

  /** Works on call `id` for a slice; its first step carries the request. Throws only on a crash. */
  async step(id: number, request?: string): Promise<string> {
    if (request) this.calls.set(id, newCall(request));
    const call = this.calls.get(id) as Call;
    const reply = call.step(SLICE_SECONDS);
    const asked = call.host_request();
    if (asked) {
      const answer = await runNet(JSON.parse(asked[0]) as NetRequest, asked[1]);
      this.calls.get(id)?.answer(answer); // unless it was dropped meanwhile
      return reply;
    }
    if (!call.missing) return reply;
    return unpackLazily(python, call.missing).then(
      () => "{}",
      () => reply,
    );
  }

  ping(): void {}

  drop(id: number): void {
    this.calls.get(id)?.destroy();
    this.calls.delete(id);
  }
}

export type WorkerApi = Api;

if ("onconnect" in self) {
  self.onconnect = ({ ports: [port] }: MessageEvent) => {
    port?.addEventListener("message", ({ data }) => data === "close" && close());
    expose(new Api(), port);
  };
} else {
  expose(new Api());
}
