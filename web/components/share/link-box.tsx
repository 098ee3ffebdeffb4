import { Check, Copy } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../foundation/ui/button";
import { dialogWords } from "../../state/i18n/dialog-words";
import "./link-box.css";

interface LinkBoxProps {
  label: string;
  link: string;
  /** For a text that is no link. */
  wording?: Record<"copy" | "copied" | "copyByHand", string>;
}

/** A link to read, select or copy. */
export function LinkBox(props: LinkBoxProps): JSX.Element {
  const text = props.wording ?? dialogWords.value.share;
  const box = useRef<HTMLInputElement>(null);
  const [lastTry, setLastTry] = useState<{ link: string; isCopied: boolean }>();
  const { link } = props;
  const copied = lastTry?.link === link ? lastTry.isCopied : undefined;

  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setLastTry({ link, isCopied: true });
    } catch {
      // Plain HTTP has no clipboard, but the old way of copying a selection still works there.
      setLastTry({ link, isCopied: document.execCommand("copy") });
    }
  };

  return (
    <>
      <div class="link-row">
        <input
          ref={box}
          type="text"
          readOnly
          aria-label={props.label}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button class="primary" icon={copied ? Check : Copy} label={text.copy} onClick={copy} />
      </div>
      <p class="help-text link-copied" aria-live="polite">
        {copied !== undefined && (copied ? text.copied : text.copyByHand)}
      </p>
    </>
  );
}
