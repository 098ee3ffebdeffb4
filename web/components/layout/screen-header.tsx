import { ArrowLeft } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { RoundButton } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import { SoundButton } from "../controls/header";
import "./coach-screens.css";

/** A Back button, the screen's title, and any buttons of its own. */
export function ScreenHeader(props: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="screen-title" data-fit>
        <RoundButton
          class="quiet"
          icon={ArrowLeft}
          label={words.value.back}
          onClick={() => history.back()}
        />
        <h1 tabIndex={-1}>{props.title}</h1>
      </div>
      <div class="tools">
        {props.children}
        <SoundButton />
      </div>
    </>
  );
}
