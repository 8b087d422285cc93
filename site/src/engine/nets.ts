// Runs Gomoku's nets for Python, which waits for the answer (see gomoku/zero/hosted.py).
import type { InferenceSession } from "onnxruntime-web";
import { address, exists, get, lazyFile, once } from "./runtime";

type Runtime = typeof import("onnxruntime-web");

/** Without a `shape`, it asks what the net takes and gives. `file` is the reader's own. */
export interface NetRequest {
  net: string;
  file: string | null;
  shape?: number[];
}

class Failure extends Error {}

/** Never rejects: a failure is returned, and Python writes the message for the reader. */
export async function runNet({ net, file, shape }: NetRequest, data: Uint8Array): Promise<object> {
  try {
    const { runtime, session } = await once(file ?? `net ${net}`, () => open(net, file));
    if (!shape) return { shapes: shapesOf(session), outputs: [...session.outputNames] };
    const planes = new runtime.Tensor(new Float32Array(data.buffer), shape);
    const { policy, value } = await session.run({ [`${session.inputNames[0]}`]: planes });
    const floats = (output?: { data: unknown }) =>
      output?.data instanceof Float32Array ? output.data : new Float32Array();
    return { policy: floats(policy), value: floats(value) };
  } catch (error) {
    if (error instanceof Failure) return { failure: error.message };
    return { failure: "runtime", cause: error instanceof Error ? error.message : `${error}` };
  }
}

async function open(net: string, file: string | null) {
  const path = `lazy/nets/${net}`;
  if (!file && !exists(path)) throw new Failure("unknown");
  const bytes = file ? get(file).then((response) => response.arrayBuffer()) : lazyFile(path);
  const [runtime, model] = await Promise.all([once("runtime", start), bytes]).catch(offline);
  const session = await runtime.InferenceSession.create(model, { logSeverityLevel: 4 });
  return { runtime, session };
}

async function start(): Promise<Runtime> {
  const script = "lazy/ort.wasm.bundle.min.js";
  // The runtime never tries its own download twice, so it is handed the bytes.
  const [wasmBinary] = await Promise.all(
    ["lazy/ort-wasm-simd-threaded.wasm", script].map(lazyFile),
  );
  const runtime: Runtime = await import(address(script));
  Object.assign(runtime.env.wasm, { numThreads: 1, wasmBinary });
  return runtime;
}

function offline(): never {
  throw new Failure("download");
}

/** A dimension that is free is a string, as it is in Python. */
function shapesOf({ inputMetadata }: InferenceSession) {
  const named = (length: number | string) => (Number(length) < 0 ? "any" : length);
  return inputMetadata.map((input) => (input.isTensor ? input.shape.map(named) : []));
}
