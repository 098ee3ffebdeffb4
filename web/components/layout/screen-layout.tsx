import type { ComponentChildren, JSX } from "preact";
import "./screen-layout.css";
import { notices } from "../../state/notices/notices";
import { NoticeBar } from "./notice-bar";

interface FrameProps {
  /** A screen with a board fits it to the window. One without is a page that may scroll. */
  board?: { width: number; height: number } | undefined;
  header: ComponentChildren;
  /** Shown where a notice would be, while there is none. */
  tray?: ComponentChildren;
  children: ComponentChildren;
}

/** What every screen stands in. Its tray is the one place for messages, and covers nothing. */
export function Frame({ board, header, tray, children }: FrameProps): JSX.Element {
  const notice = notices.value.at(-1);
  const message = notice ? <NoticeBar notice={notice} /> : tray;
  return (
    <div class={board ? "app" : "page"} style={board && { "--ratio": board.width / board.height }}>
      <header class="header">{header}</header>
      <main class="game">
        {children}
        {message && <div class="tray">{message}</div>}
      </main>
    </div>
  );
}
