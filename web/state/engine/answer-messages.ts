import { load } from "../../foundation/core/load-module";
import type { Ask } from "../../foundation/core/module";

/** In a worker: answers each message with the module at `url`, or with null if that fails. */
export function answerMessages(url: string): void {
  const module = load<Ask<unknown>>(url);
  // A failed load matters only once there is a question, and is reported then.
  module.catch(() => undefined);

  addEventListener("message", async ({ data }: MessageEvent<{ attachment?: string }>) => {
    const { attachment, ...question } = data;
    try {
      postMessage((await module)(question, attachment));
    } catch {
      postMessage(null);
    }
  });
}
