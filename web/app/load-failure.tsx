import { RotateCw } from "lucide";
import type { JSX } from "preact";
import { RobotoFace } from "../players/roboto-face";
import { Button } from "../ui/button";
import { gameName, words } from "../words/words";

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
