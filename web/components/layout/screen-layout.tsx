import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitText } from "../../foundation/ui/fit-text";
import "./screen-layout.css";
import { banner, notices } from "../../state/notices/notices";
import { NoticeBar } from "./notice-bar";

/** The boxes of fixed size whose text is fitted to them. `data-fit` adds another. */
const FITTED = ".title, .modes, .card-text, .status-line, .actions, .chips, [data-fit]";

interface ScreenLayoutProps {
  /**
   * If given, the layout fits a board of this shape to the window. Otherwise the page may scroll.
   */
  board?: { width: number; height: number } | undefined;
  /** The classes of a screen with a layout of its own, in place of `app` or `page`. */
  grid?: string | undefined;
  header: ComponentChildren;
  /** What the tray shows while there is no notice. */
  tray?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The layout of every screen: a header, the content, and the tray. The tray is the area for notices
 * and other messages, and never overlaps the board.
 */
export function ScreenLayout(props: ScreenLayoutProps): JSX.Element {
  const { board, grid, header, tray, children } = props;
  const notice = notices.value.at(-1);
  const message = notice ? <NoticeBar notice={notice} /> : (banner.value ?? tray);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (root.current ? fitText(root.current, FITTED) : undefined), []);
  return (
    <div
      ref={root}
      class={grid ?? (board ? "app" : "page")}
      style={board && { "--ratio": board.width / board.height }}
    >
      <header class="header">{header}</header>
      <main class="game">
        {children}
        {message && <div class="tray">{message}</div>}
      </main>
    </div>
  );
}
