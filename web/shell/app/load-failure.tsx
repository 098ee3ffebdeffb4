import { RotateCw } from "lucide";
import type { JSX } from "preact";
import { RobotoFace } from "../../components/faces/roboto-face";
import { Button } from "../../foundation/ui/button";
import { gameName, words } from "../../state/i18n/words";

export function LoadFailure(): JSX.Element {
  const text = words.value;
  return (
    <main class="splash">
      <RobotoFace mood="sulking" />
      <h1>{gameName.value}</h1>
      <p role="alert">{text.loadFailed}</p>
      <Button
        class="primary"
        icon={RotateCw}
        label={text.retry}
        onClick={() => location.reload()}
      />
    </main>
  );
}
