import type { IconNode } from "lucide";
import type { ComponentProps, JSX } from "preact";
import { Icon } from "./picture";

type ButtonProps = Omit<ComponentProps<"button">, "class" | "type" | "onClick"> & {
  icon: IconNode;
  label: string;
  class?: string;
  /** Sets `aria-disabled`. Unlike `disabled`, it lets the button keep the focus. */
  isDisabled?: boolean;
  onClick(): void;
};

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, class: extra = "", isDisabled = false, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${extra}`}
      aria-disabled={isDisabled || undefined}
      data-disabled={isDisabled || undefined}
      onClick={isDisabled ? undefined : onClick}
      {...rest}
    >
      <Icon shape={icon} />
      <span class="button-label">{label}</span>
      {children}
    </button>
  );
}

/** An icon-only button. Its label is the tooltip and the accessible name. */
export function RoundButton(props: ButtonProps): JSX.Element {
  return <Button {...props} class={`round ${props.class ?? ""}`} title={props.label} />;
}
