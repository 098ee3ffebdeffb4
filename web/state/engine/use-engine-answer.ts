import { useLayoutEffect, useState } from "preact/hooks";
import { type Answer, ask, type Question, type Topic } from "./engine";

/** The engine's answer to this very question, once it has come. A null question asks nothing. */
export function useAnswer<T extends Topic>(
  topic: T,
  question: Question<T> | null,
): Answer<T> | undefined {
  const asked = question && JSON.stringify(question);
  const [latest, setLatest] = useState<{ asked: string; answer: Answer<T> }>();
  useLayoutEffect(() => {
    if (asked === null) return undefined;
    return ask(topic, JSON.parse(asked), (answer) => setLatest({ asked, answer }));
  }, [topic, asked]);
  return latest?.asked === asked ? latest.answer : undefined;
}
