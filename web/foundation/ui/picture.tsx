import type { IconNode } from "lucide";
import { h, type JSX } from "preact";

// Both are decorative and hidden from screen readers, which read the text beside them.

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
