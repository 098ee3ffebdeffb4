import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { words } from "../words/words";
import "./link-dialog.css";

/** A longer link makes a code too fine for a camera to read off a screen. */
const LONGEST_IN_A_CODE = 800;

const IS_LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export function LinkDialog(props: { title: string; about: string; link: string }): JSX.Element {
  const text = words.value.share;
  const box = useRef<HTMLInputElement>(null);
  const copied = useSignal<boolean | undefined>(undefined);

  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(props.link);
      copied.value = true;
    } catch {
      // Plain HTTP has no clipboard, but the old way of copying a selection still works there.
      copied.value = document.execCommand("copy");
    }
  };

  return (
    <Dialog title={props.title}>
      <p>{props.about}</p>
      {IS_LOOPBACK && <p class="problem">{text.onlyHere}</p>}
      {props.link.length <= LONGEST_IN_A_CODE && <QrCode link={props.link} />}
      <div class="link-row">
        <input
          ref={box}
          type="text"
          readOnly
          aria-label={text.link}
          value={props.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button
          class="primary"
          icon={copied.value ? Check : Copy}
          label={text.copy}
          onClick={copy}
        />
      </div>
      <p class="aside" aria-live="polite">
        {copied.value !== undefined && (copied.value ? text.copied : text.copyByHand)}
      </p>
    </Dialog>
  );
}

/** Black on white in every theme, with the quiet margin of four modules that scanners need. */
function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.value.share.code}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
