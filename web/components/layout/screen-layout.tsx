import type { ComponentChildren, JSX } from "preact";
import "./screen-layout.css";
import { banner, notices } from "../../state/notices/notices";
import { NoticeBar } from "./notice-bar";

interface ScreenLayoutProps {
  /**
   * If given, the layout fits a board of this shape to the window. Otherwise the page may scroll.
   */
  board?: { width: number; height: number } | undefined;
  header: ComponentChildren;
  /** What the tray shows while there is no notice. */
  tray?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The layout of every screen: a header, the content, and the tray. The tray is the area for notices
 * and other messages, and never overlaps the board.
 */
export function ScreenLayout({ board, header, tray, children }: ScreenLayoutProps): JSX.Element {
  const notice = notices.value.at(-1);
  const message = notice ? <NoticeBar notice={notice} /> : (banner.value ?? tray);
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
