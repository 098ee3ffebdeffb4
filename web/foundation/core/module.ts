/**
 * A WebAssembly module of the core, wrapped as one function from a JSON request to its answer. A
 * text that is too long to be part of the JSON is attached to it.
 */
export type Ask<Request = never, Answer = unknown> = (
  request: Request,
  attachment?: string,
) => Answer;

/** See src/wasm/abi.hpp. */
interface Abi {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve_request(size: number): number;
  answer_request(): number;
  answer_size(): number;
}

const WASI_NOT_SUPPORTED = 58;
const refuse = (): number => WASI_NOT_SUPPORTED;

const imports: WebAssembly.Imports = {
  host: { now: (): number => performance.now() },
  // The C library imports these to print a message before it aborts, and zig's to seed its stack
  // guard. The core needs none of them.
  wasi_snapshot_preview1: {
    fd_close: refuse,
    fd_seek: refuse,
    fd_write: refuse,
    random_get: refuse,
  },
};

export async function instantiate<Module extends Ask>(bytes: BufferSource): Promise<Module> {
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  const abi = instance.exports as unknown as Abi;
  abi._initialize();

  // Any call may grow the memory and detach its buffer, so no view of it is kept.
  const ask = (request: unknown, attachment?: string): unknown => {
    const json = JSON.stringify(request);
    const text = new TextEncoder().encode(attachment ? `${json}\0${attachment}` : json);
    const requestAt = abi.reserve_request(text.length);
    // A request over the size limit gets a null pointer, and the answer is then an error.
    if (requestAt !== 0) new Uint8Array(abi.memory.buffer).set(text, requestAt);
    const answerAt = abi.answer_request();
    const answer = new Uint8Array(abi.memory.buffer, answerAt, abi.answer_size());
    return JSON.parse(new TextDecoder().decode(answer));
  };
  return ask as Ask as Module;
}
