import type { IconNode } from "lucide";
import type { ComponentProps, JSX } from "preact";
import { Icon } from "./picture";

type ButtonProps = Omit<ComponentProps<"button">, "class" | "type" | "onClick"> & {
  icon: IconNode;
  label: string;
  class?: string;
  /** Unlike `disabled`, this lets the button keep the focus when using it turns it off. */
  isOff?: boolean;
  onClick(): void;
};

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, class: extra = "", isOff = false, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${extra}`}
      aria-disabled={isOff || undefined}
      data-off={isOff || undefined}
      onClick={isOff ? undefined : onClick}
      {...rest}
    >
      <Icon shape={icon} />
      <span class="button-label">{label}</span>
      {children}
    </button>
  );
}

/** Shows only its picture. */
export function RoundButton(props: ButtonProps): JSX.Element {
  return <Button {...props} class="round" title={props.label} />;
}
