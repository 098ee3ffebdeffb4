import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../state/i18n/words";
import { closeDialog } from "../../state/navigation/dialogs";

/** Stands in for a dialog whose code is on its way. Escape already works. */
export function DialogLoading(): JSX.Element {
  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && closeDialog();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return <progress class="loading" aria-label={words.value.loading} />;
}
