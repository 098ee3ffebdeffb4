import type { IconNode } from "lucide";
import { h, type JSX } from "preact";

// Both only illustrate: the words beside them say the same to a screen reader.

export function Picture({ src, class: extra = "" }: { src: string; class?: string }): JSX.Element {
  return <img class={`picture ${extra}`} src={src} alt="" draggable={false} />;
}

export function Icon({ shape }: { shape: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
