import { CircleHelp, Play } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Dialog } from "../../components/dialog/dialog";
import type { Variant } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { otherGameWords } from "../../state/i18n/deferred-words";
import { words } from "../../state/i18n/words";
import { closeDialog, opens } from "../../state/navigation/dialogs";
import type { Players, Side } from "../../state/players/players";
import { useSpeech } from "../../state/sound/speech";
import { RuleDemo } from "./rule-demo";

export function RuleDialog({
  game,
  players,
}: {
  game: Variant;
  players: Players<Side>;
}): JSX.Element | null {
  const text = words.value;
  useSpeech(game === "standard" ? null : otherGameWords.value.rules[game]);
  // Another window may have changed the game while this was open.
  useLayoutEffect(() => {
    if (game === "standard") closeDialog();
  }, [game]);
  if (game === "standard") return null;
  return (
    <Dialog title={text.games.names[game]}>
      <RuleDemo key={game} game={game} players={players}>
        <Button class="primary" icon={Play} label={text.actions.play} onClick={closeDialog}>
          <Hand />
        </Button>
      </RuleDemo>
    </Dialog>
  );
}

/** Opens the RuleDialog from a screen's header. */
export function RuleButton(): JSX.Element {
  return (
    <RoundButton class="quiet" icon={CircleHelp} label={words.value.help.open} {...opens("rule")} />
  );
}

/** A screen's title, which names the game unless that is the standard one. */
export function titleFor(game: Variant, title: string): string {
  return game === "standard" ? title : `${title}: ${words.value.games.names[game]}`;
}
