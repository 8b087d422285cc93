// The page's way to the Python engine: one worker, started when it is first needed.
import { Connection, isOutdated, unlessAborted } from "./connection";

export type Failure = "unsupported" | "load" | "outdated" | "crash";

const RELOAD_PAUSE_MS = 500;

export type EngineStatus =
  | { state: "idle" }
  | { state: "loading"; fraction: number }
  | { state: "ready" }
  | { state: "failed"; reason: Failure };

export interface CallOptions<Progress> {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export class EngineError extends Error {
  override name = "EngineError";

  /** The message of an "input" error is in the page's language; `type` is Python's name for it. */
  constructor(
    readonly kind: Failure | "input" | "bug",
    message: string,
    readonly type?: string,
  ) {
    super(message);
  }
}

interface Reply<Result, Progress> {
  result?: Result;
  progress?: Progress;
  error?: { kind: "input" | "bug"; message: string; type: string };
}

const isUnsupported = (error: Error) =>
  typeof WebAssembly === "undefined" || error.name === "CompileError";

async function reasonFor(error: Error): Promise<Failure> {
  if (isUnsupported(error)) return "unsupported";
  return (await isOutdated()) ? "outdated" : "load";
}

class Engine {
  private current: EngineStatus = { state: "idle" };
  private connection: Promise<Connection> | undefined;
  private readonly watchers = new Set<(status: EngineStatus) => void>();
  private calls = 0;
  /** The reader's own nets: the address of a blob for each name. */
  readonly files: Record<string, string> = {};

  get status(): EngineStatus {
    return this.current;
  }

  /** Tells `watcher` the status now and at each change. Returns the function that stops it. */
  watch(watcher: (status: EngineStatus) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.current);
    return () => this.watchers.delete(watcher);
  }

  /** Loads the engine ahead of need. After a failure, this is the retry. */
  async start(): Promise<void> {
    await this.connect();
  }

  /** Runs an operation of `proofboard.service`: the name is the command, the keys its arguments. */
  async call<Result = Record<string, unknown>, Progress = Result>(
    name: string,
    args: object = {},
    options: CallOptions<Progress> = {},
  ): Promise<Result> {
    options.signal?.throwIfAborted();
    const language = document.documentElement.lang;
    const request = JSON.stringify({ name, args, language, files: this.files });
    // Operations keep no state, so a call that lost its worker is simply made again, once.
    for (let attempt = 1; ; attempt++) {
      const connection = await unlessAborted(this.connect(), options.signal);
      try {
        return await this.run(connection, request, options);
      } catch (error) {
        if (!connection.lost.aborted || options.signal?.aborted) throw error;
        if (attempt === 2) throw this.fail("crash", error);
      }
    }
  }

  private async run<Result, Progress>(
    connection: Connection,
    request: string,
    { signal, onProgress }: CallOptions<Progress>,
  ): Promise<Result> {
    const id = this.calls++;
    try {
      for (let step = connection.step(id, request); ; step = connection.step(id)) {
        const reply: Reply<Result, Progress> = JSON.parse(await unlessAborted(step, signal));
        if (reply.error) {
          throw new EngineError(reply.error.kind, reply.error.message, reply.error.type);
        }
        if (reply.result) return reply.result;
        if (reply.progress) onProgress?.(reply.progress);
      }
    } finally {
      connection.drop(id);
    }
  }

  /** A worker that fails to load is given a second chance before the reader is told. */
  private connect(): Promise<Connection> {
    if (!this.connection) {
      this.connection = this.open()
        .catch(async (error) => {
          if (isUnsupported(error)) throw error;
          await new Promise((resolve) => setTimeout(resolve, RELOAD_PAUSE_MS));
          return this.open();
        })
        .catch(async (error) => {
          const reason = await reasonFor(error);
          this.connection = undefined;
          throw this.fail(reason, error);
        });
      this.report({ state: "loading", fraction: 0 });
    }
    return this.connection;
  }

  private async open(): Promise<Connection> {
    if (typeof WebAssembly === "undefined") throw new Error("this browser has no WebAssembly");
    const connection = new Connection((fraction) => {
      // Progress travels on a channel of its own, and may arrive late.
      if (this.current.state === "loading" && !connection.lost.aborted) {
        this.report({ state: "loading", fraction });
      }
    });
    await connection.ready;
    connection.lost.addEventListener("abort", () => {
      this.connection = undefined;
      this.report({ state: "idle" });
    });
    this.report({ state: "ready" });
    return connection;
  }

  private fail(reason: Failure, cause: unknown): EngineError {
    if (!this.connection) this.report({ state: "failed", reason });
    return new EngineError(reason, cause instanceof Error ? cause.message : String(cause));
  }

  private report(status: EngineStatus): void {
    this.current = status;
    for (const watcher of this.watchers) watcher(status);
  }
}

export const engine = new Engine();

declare global {
  interface Window {
    proofboard: { call: Engine["call"] };
  }
}

window.proofboard = { call: (name, args, options) => engine.call(name, args, options) };
