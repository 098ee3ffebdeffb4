import { Check, Star, X } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../foundation/ui/picture";
import { labWords } from "../../state/i18n/coach-screen-words";
import "./code-step.css";
import { EXCERPTS, type Topic } from "./excerpts";

const STATE_ICONS = { ran: Check, didNotFit: X, decided: Star };

export type StepState = keyof typeof STATE_ICONS;

interface CodeStepProps {
  topic: Topic;
  name: string;
  about: string;
  /** What became of it in the latest move. */
  state: StepState | undefined;
  isLit: boolean;
  onChoose(): void;
}

/** A step in words, and its code. Choosing either lights both. */
export function CodeStep(props: CodeStepProps): JSX.Element {
  const { topic, state, isLit, onChoose } = props;
  const { file, lines } = EXCERPTS[topic];
  return (
    <li class="code-step" id={`step-${topic}`} data-state={state}>
      <button type="button" class="step-words" aria-pressed={isLit} onClick={onChoose}>
        <strong>{props.name}</strong> <span>{props.about}</span>{" "}
        <span class="step-state">
          {state && <Icon shape={STATE_ICONS[state]} />}
          {state && labWords.value[state]}
        </span>
      </button>
      <button type="button" class="step-code" aria-pressed={isLit} onClick={onChoose}>
        <span class="visually-hidden">{labWords.value.codeOf(props.name)}: </span>
        <code translate={false} lang="en">
          {lines.map((pieces, line) => (
            <span class="code-line" key={line}>
              {pieces.map(([kind, piece], index) => (
                <span key={index} data-token={kind || undefined}>
                  {piece}
                </span>
              ))}
            </span>
          ))}
        </code>
        <small translate={false}>{file.slice(file.lastIndexOf("/") + 1)}</small>
      </button>
    </li>
  );
}
