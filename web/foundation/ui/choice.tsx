import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

interface ChoiceProps<Option extends string> {
  legend: string;
  class?: string;
  options: readonly Option[];
  value: Option;
  label(option: Option): ComponentChildren;
  picture?(option: Option): ComponentChildren;
  onChange?: ((option: Option) => void) | undefined;
  /** Called after `onChange`, and also when the option that was already chosen is chosen again. */
  onDone?: ((option: Option) => void) | undefined;
}

const ARROW_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/**
 * Radio buttons, drawn as tiles with pictures. In a dialog a choice applies at once and may end a
 * game, so there the arrow keys only move the focus, and a tap, Space or Enter chooses.
 */
export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const name = useId();
  const choose = (option: Option): void => {
    if (option !== props.value) props.onChange?.(option);
    props.onDone?.(option);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>, option: Option): void => {
    const { key, altKey, metaKey, currentTarget } = event;
    const step = ARROW_STEPS[key];
    if (key === "Enter") {
      // Otherwise Enter would also press the button that gets the focus when the dialog closes.
      event.preventDefault();
      choose(option);
    } else if (step && !altKey && !metaKey && currentTarget.closest("dialog")) {
      event.preventDefault();
      const radios = [...document.getElementsByName(name)];
      radios.at((radios.indexOf(currentTarget) + step) % radios.length)?.focus();
    }
  };
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class="legend">{props.legend}</legend>
      <div class="tiles">
        {props.options.map((option) => (
          <label class="tile" key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === props.value}
              onClick={() => choose(option)}
              onKeyDown={(event) => onKeyDown(event, option)}
            />
            <span class="tile-face">
              {props.picture && <span class="tile-picture">{props.picture(option)}</span>}
              <span class="tile-label">{props.label(option)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
