// One worker, from its start to its loss.
import { proxy, type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker";

/** build.mjs puts it here. */
declare const WORKER_ADDRESS: string;

const WORKER = new URL(WORKER_ADDRESS, import.meta.url);

/** How long a worker may stay silent. It grows with each one given up, which may only be slow. */
let patienceSeconds = 15;

/** Whether the server now has another engine, and no longer this page's. */
export const isOutdated = () =>
  fetch(WORKER, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status === 404,
    () => false,
  );

export class Connection {
  readonly ready: Promise<void>;
  private readonly worker = new Worker(WORKER, { type: "module" });
  private readonly remote: Remote<WorkerApi> = wrap(this.worker);
  private readonly life = new AbortController();
  private awaited = 0;
  private started = false;
  private silentSeconds = 0;

  constructor(onProgress: (fraction: number) => void) {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.life.abort(new Error(event.message ?? "the worker could not be fetched"));
    };
    const watchdog = setInterval(() => this.watch(), 1000);
    this.worker.addEventListener("message", () => {
      this.silentSeconds = 0;
    });
    this.lost.addEventListener("abort", () => {
      clearInterval(watchdog);
      this.worker.terminate();
    });
    this.ready = this.answer(this.remote.load(proxy(onProgress)));
  }

  /** Aborted, with the cause as its reason, once the worker has failed. */
  get lost(): AbortSignal {
    return this.life.signal;
  }

  step(id: number, request?: string): Promise<string> {
    this.started = true;
    return this.answer(this.remote.step(id, request));
  }

  drop(id: number): void {
    this.answer(this.remote.drop(id)).catch(() => {}); // `lost` reports it
  }

  /** A dead worker never answers, and one that throws cannot be trusted again. */
  private answer<T>(reply: Promise<T>): Promise<T> {
    reply.catch((error) => this.life.abort(error));
    this.awaited++;
    return unlessAborted(reply, this.lost).finally(() => this.awaited--);
  }

  /** No event tells of a worker that is killed or hangs. One that awaits a download answers. */
  private watch(): void {
    if (!this.awaited) return;
    if (this.silentSeconds++ === 1) void this.remote.ping();
    // Python starts in one long stretch.
    if (this.silentSeconds <= patienceSeconds * (this.started ? 1 : 4)) return;
    patienceSeconds *= 4;
    this.life.abort(new Error("the worker no longer answers"));
  }
}

/** Settles as `promise` does, or rejects as soon as `signal` is aborted. */
export function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
