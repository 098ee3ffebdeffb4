import engineUrl from "../../build/wasm/engine.wasm?url";
import { load } from "../core/module";
import type { MoveAnswer, MoveQuestion } from "../core/protocol";

const engine = load<MoveQuestion, MoveAnswer>(engineUrl);
// A failed load matters only once there is a question, and is reported then.
engine.catch(() => undefined);

addEventListener("message", async ({ data }: MessageEvent<MoveQuestion>) => {
  try {
    postMessage((await engine)(data));
  } catch {
    postMessage(null);
  }
});
