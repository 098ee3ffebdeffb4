import { RotateCw, X } from "lucide";
import type { JSX } from "preact";
import { RoundButton } from "../../foundation/ui/button";
import { retryEngine } from "../../state/engine/engine";
import { words } from "../../state/i18n/words";
import { focusBoard } from "../board/board";
import "./notice-bar.css";
import { dismiss, type Notice } from "../../state/notices/notices";

export function NoticeBar({ notice }: { notice: Notice }): JSX.Element {
  const text = words.value;
  const mayRetry = notice.kind === "engine";
  return (
    <div class="notice">
      <p role="alert">{"sentence" in notice ? notice.sentence() : text.notices[notice.kind]}</p>
      <RoundButton
        icon={mayRetry ? RotateCw : X}
        label={mayRetry ? text.retry : text.close}
        onClick={() => {
          if (mayRetry) retryEngine();
          else dismiss(notice.kind);
          focusBoard();
        }}
      />
    </div>
  );
}
