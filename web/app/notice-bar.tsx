import { RotateCw, X } from "lucide";
import type { JSX } from "preact";
import { retry } from "../engine/engine";
import { RoundButton } from "../ui/button";
import { words } from "../words/words";
import "./notice-bar.css";
import { dismiss, type Notice } from "./notices";

export function NoticeBar({ notice }: { notice: Notice }): JSX.Element {
  const text = words.value;
  return (
    <div class="notice">
      <p role="alert">{sentenceOf(notice)}</p>
      {notice.kind === "engine" ? (
        <RoundButton icon={RotateCw} label={text.retry} onClick={retry} />
      ) : (
        <RoundButton icon={X} label={text.close} onClick={() => dismiss(notice.kind)} />
      )}
    </div>
  );
}

function sentenceOf(notice: Notice): string {
  const text = words.value.notices;
  switch (notice.kind) {
    case "link":
      return text.link(notice.ignored.join(", "));
    case "game":
      return text.game(notice.move, notice.text, text.faults[notice.fault]);
    default:
      return text[notice.kind];
  }
}
