import type { JSX } from "preact";
import { encode } from "uqr";
import { dialogWords } from "../../state/i18n/dialog-words";

/** Black on white in every theme, with the quiet margin of four modules that scanners need. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={dialogWords.value.share.code}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
