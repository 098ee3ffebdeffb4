// First, so that each feature's styles come after these and can refine them.
import "./ui/base.css";
import "./ui/button.css";

import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import matchUrl from "../build/wasm/match.wasm?url";
import { App } from "./app/app";
import { LoadFailure } from "./app/load-failure";
import { load } from "./core/module";
import type { MatchAnswer, MatchRequest } from "./core/protocol";
import { LocalMatch } from "./match/local-match";
import { keepOffline } from "./offline/install";
import { applyLink } from "./preferences/link";
import { startSoundtrack } from "./sound/soundtrack";
import { wearTheme } from "./themes/theme";
import "./themes/themes.css";
import { language, words } from "./words/words";

function show(page: ComponentChild): void {
  document.querySelector(".splash")?.remove();
  render(page, document.body);
}

function start(match: LocalMatch): void {
  applyLink(match);
  startSoundtrack(match.view);
  show(<App match={match} />);
  performance.mark("playable");

  // Only now, so that these downloads do not hold up the first move.
  match.roboto.warmUp();
  void keepOffline(match.view);
}

wearTheme();
effect(() => {
  document.documentElement.lang = language.value;
  document.title = words.value.title.join(words.value.titleJoin);
});

load<MatchRequest, MatchAnswer>(matchUrl).then(
  (core) => start(new LocalMatch(core)),
  () => show(<LoadFailure />),
);
