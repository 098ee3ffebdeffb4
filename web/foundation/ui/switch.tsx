import type { ComponentChildren, JSX } from "preact";
import "./switch.css";

interface SwitchProps {
  label: string;
  picture: ComponentChildren;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, picture, isOn, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      {picture}
      <span class="switch-label">{label}</span>
      <span class="switch-track" />
    </button>
  );
}
