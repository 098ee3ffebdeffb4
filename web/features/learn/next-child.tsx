import { Eraser, Undo2, UserRoundPlus } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ConfirmDialog } from "../../components/dialog/confirm-dialog";
import { Button } from "../../foundation/ui/button";
import { nextChildWords } from "../../state/i18n/children-words";
import type { LocalMatch } from "../../state/match/local-match";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { handOver, lastChild, undoHandOver } from "./hand-over";

/** The row of `children` and Next child, with the button that undoes it, and its question. */
export function WithNextChild(props: {
  match: LocalMatch;
  children: ComponentChildren;
}): JSX.Element {
  const { match } = props;
  const text = nextChildWords.value;
  const [news, setNews] = useState<"cleared" | "restored">();
  const button = useRef<HTMLButtonElement>(null);
  const message = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (news) message.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  const clear = (): void => {
    handOver(match);
    setNews("cleared");
  };
  const undo = (): void => {
    undoHandOver(match);
    setNews("restored");
    button.current?.focus();
  };
  return (
    <>
      <div class="button-row path-more">
        {props.children}
        <Button ref={button} icon={UserRoundPlus} label={text.title} {...opens("next-child")} />
        {lastChild() && <Button class="bring-back" icon={Undo2} label={text.undo} onClick={undo} />}
        <p class="next-child-news" role="status" ref={message}>
          {news && text[news]}
        </p>
      </div>
      {openDialog.value === "next-child" && (
        <ConfirmDialog
          title={text.title}
          no={{ icon: Undo2, label: text.keep }}
          yes={{ icon: Eraser, label: text.clear }}
          canBeUndone
          onYes={clear}
        >
          <p>{text.question}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
