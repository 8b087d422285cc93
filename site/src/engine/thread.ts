// Where the engine runs. Python takes a second to start, so a tab keeps it from page to page if
// the browser lets a shared worker outlive its page. Elsewhere, each page has a worker of its own.

const NAME_KEY = "proofboard.engine";

export interface Thread {
  worker: AbstractWorker;
  port: Worker | MessagePort;
  outlivesPage: boolean;
  /** Makes sure that no page uses this engine again. */
  end(): void;
}

export function startThread(script: URL): Thread {
  try {
    // An embedded board may have others beside it, each of which wants a thread to itself.
    if (window === window.top && canOutlivePage()) return threadOfTab(script);
  } catch {
    // The reader has blocked storage, and shared workers with it.
  }
  const worker = new Worker(script, { type: "module" });
  return { worker, port: worker, outlivesPage: false, end: () => worker.terminate() };
}

function threadOfTab(script: URL): Thread {
  const name = sessionStorage.getItem(NAME_KEY) ?? `${Math.random()}`;
  sessionStorage.setItem(NAME_KEY, name);
  const options = { type: "module", name, extendedLifetime: true } as const;
  const worker = new SharedWorker(script, options);
  const end = () => {
    // A page cannot terminate a shared worker, only ask it to close. In case it hangs, the next
    // engine takes another name.
    worker.port.postMessage("close");
    sessionStorage.removeItem(NAME_KEY);
  };
  return { worker, port: worker.port, outlivesPage: true, end };
}

/** Detects the option: a browser reads those that it knows, then rejects the invalid address. */
function canOutlivePage(): boolean {
  let isRead = false;
  const options = Object.defineProperty({}, "extendedLifetime", { get: () => (isRead = true) });
  try {
    new SharedWorker("https://", options);
  } catch {}
  return isRead;
}
