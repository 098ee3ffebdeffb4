import type { Lesson } from "../../foundation/core/engine-protocol";
import type { View } from "../../foundation/core/protocol";
import { language } from "../../state/i18n/words";
import { preferenceParameters } from "../../state/preferences/link-preferences";
import { preferences } from "../../state/preferences/preferences";
import { theme } from "../../state/themes/theme";

function linkWith(
  parameters: Record<string, string>,
  site = location.origin + location.pathname,
): string {
  // A slash may stand in a query as it is, which keeps the link short and easy to read.
  const query = new URLSearchParams(parameters).toString().replaceAll("%2F", "/");
  return `${site}?${query}`;
}

export function roomLink(room: string, site?: string): string {
  return linkWith({ room }, site);
}

export function joinLink(code: string, site?: string): string {
  return linkWith({ join: code }, site);
}

/** The first `setUp` moves only place marks. */
export function gameLink(position: string, setUp: number): string {
  return linkWith({ ...(setUp > 0 && { setup: String(setUp) }), game: position });
}

/** Everything that is set on this device, apart from names and characters. */
export function settingsLink({ settings, board }: View, lesson?: Lesson): string {
  const chosen = {
    moveNumbers: false,
    rowOneAtBottom: false,
    ...preferences.value,
    theme: theme.value,
    language: language.value,
  };
  return linkWith({
    ...settings,
    board: board.name,
    ...preferenceParameters(chosen),
    ...(lesson && { lesson }),
  });
}
