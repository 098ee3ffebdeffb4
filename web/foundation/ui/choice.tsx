import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

interface ChoiceProps<Option extends string> {
  legend: string;
  class?: string;
  options: readonly Option[];
  value: Option;
  label(option: Option): ComponentChildren;
  picture?(option: Option): ComponentChildren;
  onChange(option: Option): void;
  /** The choice is final: made by a tap or by Enter, not in passing with the arrow keys. */
  onDone?: ((option: Option) => void) | undefined;
}

/** Radio buttons, drawn as tiles with pictures. */
export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const name = useId();
  const finish = (option: Option): void => {
    if (option !== props.value) props.onChange(option);
    props.onDone?.(option);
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
              // Arrow keys click a radio button too, but with a `detail` of 0.
              onClick={({ detail }) => (detail > 0 ? finish(option) : props.onChange(option))}
              onKeyDown={(event) => {
                if (event.key !== "Enter") return;
                // Otherwise Enter would also press the button that gets the focus when the dialog
                // closes.
                event.preventDefault();
                finish(option);
              }}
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
