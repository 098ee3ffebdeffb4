import engineUrl from "../../../build/wasm/engine.wasm?url";
import { load } from "../../foundation/core/module";

const engine = load<(question: unknown) => unknown>(engineUrl);
// A failed load matters only once there is a question, and is reported then.
engine.catch(() => undefined);

addEventListener("message", async ({ data }: MessageEvent<unknown>) => {
  try {
    postMessage((await engine)(data));
  } catch {
    postMessage(null);
  }
});
