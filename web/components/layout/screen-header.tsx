import { ArrowLeft } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { RoundButton } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import { SoundButton } from "../controls/header";
import "./page.css";

interface ScreenHeaderProps {
  title: string;
  /** In place of the browser's Back. */
  onBack?: (() => void) | undefined;
  children?: ComponentChildren;
}

/** A Back button, the screen's title, and any buttons of its own. */
export function ScreenHeader(props: ScreenHeaderProps): JSX.Element {
  return (
    <>
      <div class="screen-title" data-fit>
        <RoundButton
          class="quiet"
          icon={ArrowLeft}
          label={words.value.back}
          onClick={props.onBack ?? (() => history.back())}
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
