// First, so that each feature's styles come after these and can refine them.
import "./ui/base.css";
import "./ui/button.css";

import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { App } from "./app/app";
import { screen } from "./app/attention";
import { LoadFailure } from "./app/load-failure";
import { fetchCodeOf } from "./app/screen-code";
import { loadCore, rehearseMove } from "./core/core";
import { warmUp } from "./engine/engine";
import { LocalMatch } from "./match/local-match";
import { keepOffline } from "./offline/install";
import { applyLink } from "./preferences/link";
import { playSoundOf } from "./sound/soundtrack";
import { wakeSpeakerOnTouch, warmUpSpeaker } from "./sound/speaker";
import { wearTheme } from "./themes/theme";
import "./themes/themes.css";
import { afterPaint } from "./ui/after-paint";
import { gameName, language } from "./words/words";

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
