// A page's link to the worker, from its start to its loss.
import { proxy, type Remote, wrap } from "comlink";
import { startThread } from "./thread";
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
  private readonly thread = startThread(WORKER);
  private readonly remote: Remote<WorkerApi> = wrap(this.thread.port);
  private readonly life = new AbortController();
  private readonly calls = new Set<number>();
  private awaited = 0;
  private started = false;
  private silentSeconds = 0;

  constructor(onProgress: (fraction: number) => void) {
    this.thread.worker.onerror = (event) => {
      event.preventDefault();
      this.life.abort(new Error(event.message ?? "the worker could not be fetched"));
    };
    const watchdog = setInterval(() => this.watch(), 1000);
    this.thread.port.addEventListener("message", () => {
      this.silentSeconds = 0;
    });
    this.lost.addEventListener("abort", () => {
      clearInterval(watchdog);
      this.thread.end();
    });
    if (this.thread.outlivesPage) {
      addEventListener("pagehide", () => this.dropAll(), { signal: this.lost });
    }
    this.ready = this.answer(this.remote.load(proxy(onProgress)));
  }

  /** Aborted, with the cause as its reason, once the worker has failed. */
  get lost(): AbortSignal {
    return this.life.signal;
  }

  step(id: number, request?: string): Promise<string> {
    this.started = true;
    this.calls.add(id);
    return this.answer(this.remote.step(id, request));
  }

  drop(id: number): void {
    this.calls.delete(id);
    this.answer(this.remote.drop(id)).catch(() => {}); // `lost` reports it
  }

  /** Frees the memory of unfinished calls. If the page comes back, they fail and are made again. */
  private dropAll(): void {
    for (const id of this.calls) this.drop(id);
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
