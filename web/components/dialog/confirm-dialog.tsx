import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../foundation/ui/button";
import { closeDialog } from "../../state/navigation/dialogs";
import { Dialog } from "./dialog";

interface Answer {
  icon: IconNode;
  label: string;
}

interface ConfirmDialogProps {
  title: string;
  no: Answer;
  yes: Answer;
  /** If so, Yes is the bright button. Otherwise No is. */
  canBeUndone?: boolean;
  onYes(): void;
  /** The question. */
  children: ComponentChildren;
}

export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const { title, no, yes, canBeUndone, onYes, children } = props;
  const confirm = (): void => {
    onYes();
    closeDialog();
  };
  return (
    <Dialog title={title}>
      {children}
      <div class="button-row even">
        <Button class={canBeUndone ? "" : "primary"} {...no} onClick={closeDialog} />
        <Button class={canBeUndone ? "primary" : ""} {...yes} onClick={confirm} />
      </div>
    </Dialog>
  );
}
