// One worker, from its start to its loss.
import { proxy, type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker";

export class Connection {
  readonly ready: Promise<void>;
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly remote: Remote<WorkerApi> = wrap(this.worker);
  private readonly life = new AbortController();

  constructor(onProgress: (fraction: number) => void) {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.life.abort(new Error(event.message ?? "the worker could not be fetched"));
    };
    this.lost.addEventListener("abort", () => this.worker.terminate());
    this.ready = this.answer(this.remote.load(proxy(onProgress)));
  }

  /** Aborted, with the cause as its reason, once the worker has failed. */
  get lost(): AbortSignal {
    return this.life.signal;
  }

  step(id: number, request?: string): Promise<string> {
    return this.answer(this.remote.step(id, request));
  }

  drop(id: number): void {
    this.answer(this.remote.drop(id)).catch(() => {}); // `lost` reports it
  }

  /** A dead worker never answers, and one that throws cannot be trusted again. */
  private answer<T>(reply: Promise<T>): Promise<T> {
    reply.catch((error) => this.life.abort(error));
    return unlessAborted(reply, this.lost);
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
