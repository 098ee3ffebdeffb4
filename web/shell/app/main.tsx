// First, so that each feature's styles come after these and can refine them.
import "../../foundation/ui/base.css";
import "../../foundation/ui/button.css";

import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { loadCore, rehearseMove } from "../../foundation/core/core";
import { warmUp } from "../../state/engine/engine";
import { LocalMatch } from "../../state/match/local-match";
import { screen } from "../../state/navigation/navigation";
import { wakeSpeakerOnTouch, warmUpSpeaker } from "../../state/sound/audio";
import { playSoundOf } from "../../state/sound/match-sounds";
import { wearTheme } from "../../state/themes/theme";
import { keepOffline } from "../offline/register";
import { App } from "./app";
import { fetchCodeOf } from "./lazy-screens";
import { applyLink } from "./link-parameters";
import { LoadFailure } from "./load-failure";
import "../../state/themes/themes.css";
import { afterPaint } from "../../foundation/ui/after-paint";
import { gameName, language } from "../../state/i18n/words";

function show(page: ComponentChild): void {
  document.querySelector(".splash")?.remove();
  render(page, document.body);
}

async function start(): Promise<void> {
  const match = new LocalMatch();
  applyLink(match);
  wakeSpeakerOnTouch();
  match.view.subscribe((view) => playSoundOf(view));
  // A link to a room must not flash another board first.
  await fetchCodeOf(screen.peek());
  screen.subscribe(fetchCodeOf);
  show(<App match={match} />);

  // Only once the board is drawn, so that none of this holds up the first move.
  afterPaint(() => {
    rehearseMove();
    warmUp();
    warmUpSpeaker();
    void keepOffline(match.view);
  });
}

wearTheme();
effect(() => {
  document.documentElement.lang = language.value;
  document.title = gameName.value;
});

loadCore().then(start, () => show(<LoadFailure />));
