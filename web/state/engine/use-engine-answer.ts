import { useLayoutEffect, useState } from "preact/hooks";
import { type Answer, askEngine, type Question, type Topic } from "./engine";

/**
 * The engine's answer to the current question, or undefined until it arrives. Null asks nothing.
 */
export function useEngineAnswer<T extends Topic>(
  topic: T,
  question: Question<T> | null,
): Answer<T> | undefined {
  const asked = question && JSON.stringify(question);
  const [latest, setLatest] = useState<{ asked: string; answer: Answer<T> }>();
  useLayoutEffect(() => {
    if (asked === null) return undefined;
    return askEngine(topic, JSON.parse(asked), (answer) => setLatest({ asked, answer }));
  }, [topic, asked]);
  return latest?.asked === asked ? latest.answer : undefined;
}
