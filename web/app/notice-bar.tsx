import { RotateCw, X } from "lucide";
import type { JSX } from "preact";
import type { LocalMatch } from "../match/local-match";
import { RoundButton } from "../ui/button";
import { words } from "../words/words";
import "./notice-bar.css";
import { dismiss, type Notice } from "./notices";

export function NoticeBar({ notice, match }: { notice: Notice; match: LocalMatch }): JSX.Element {
  const text = words.value;
  return (
    <div class="notice">
      <p role="alert">
        {notice.kind === "link"
          ? text.notices.link(notice.ignored.join(", "))
          : text.notices[notice.kind]}
      </p>
      {notice.kind === "engine" ? (
        <RoundButton icon={RotateCw} label={text.retry} onClick={() => match.roboto.retry()} />
      ) : (
        <RoundButton icon={X} label={text.close} onClick={() => dismiss(notice.kind)} />
      )}
    </div>
  );
}
