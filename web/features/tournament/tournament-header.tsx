import type { ComponentChildren, JSX } from "preact";
import { ScreenHeader } from "../../components/layout/screen-header";
import { onlineWords } from "../../state/i18n/online-words";
import { historyEntry } from "../../state/navigation/history-entry";
import { navigate } from "../../state/navigation/navigation";

interface TournamentHeaderProps {
  title?: string | undefined;
  children?: ComponentChildren;
}

export function TournamentHeader({ title, children }: TournamentHeaderProps): JSX.Element {
  // A class link is the first entry of the history, and Back would leave the site.
  const { depth, dialog } = historyEntry();
  const isFirst = depth === (dialog === undefined ? 0 : 1);
  return (
    <ScreenHeader
      title={title ?? onlineWords.value.class.title}
      onBack={isFirst ? () => navigate(null) : undefined}
    >
      {children}
    </ScreenHeader>
  );
}
