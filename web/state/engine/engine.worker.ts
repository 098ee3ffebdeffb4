import plainUrl from "../../../build/wasm/engine.wasm?url";
import simdUrl from "../../../build/wasm/engine-simd.wasm?url";
import { load } from "../../foundation/core/module";
import { hasSimd } from "../../foundation/core/simd";

const engine = load<(question: unknown) => unknown>(hasSimd() ? simdUrl : plainUrl);
// A failed load matters only once there is a question, and is reported then.
engine.catch(() => undefined);

addEventListener("message", async ({ data }: MessageEvent<unknown>) => {
  try {
    postMessage((await engine)(data));
  } catch {
    postMessage(null);
  }
});
