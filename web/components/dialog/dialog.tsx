import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RoundButton } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import { closeDialog, dismissDialog } from "../../state/navigation/dialogs";
import "./dialog.css";

interface DialogProps {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is mounted. Its X, Escape, Back or a tap outside closes it. */
export function Dialog({ title, isWide = false, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag that starts inside and ends outside, as when selecting text, must not close the dialog.
  const wasPressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // `close()` returns the focus to the element that opened the dialog. Unmounting alone does not.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which is built in.
    <dialog
      ref={dialog}
      class={isWide ? "dialog wide" : "dialog"}
      aria-labelledby="dialog-title"
      onCancel={(event) => dismissDialog() || event.preventDefault()}
      onClose={({ currentTarget }) => currentTarget.isConnected && closeDialog()}
      onPointerDown={({ target }) => {
        wasPressedOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => {
        if (wasPressedOutside.current && target === dialog.current) dismissDialog();
      }}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <RoundButton icon={X} label={words.value.close} onClick={dismissDialog} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
