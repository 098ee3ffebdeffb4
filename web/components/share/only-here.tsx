import type { JSX } from "preact";
import { dialogWords } from "../../state/i18n/dialog-words";
import "./link-box.css";

const OPTION = "--host 0.0.0.0";

/** Says that no other device can open the link, and which option of the server mends that. */
export function OnlyHere(): JSX.Element {
  const [before, after] = dialogWords.value.share.onlyHere.split(OPTION);
  return (
    <>
      {before}
      <span class="server-option" translate={false}>
        {OPTION}
      </span>
      {after}
    </>
  );
}
