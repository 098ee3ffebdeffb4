import { Timer, TimerOff } from "lucide";
import type { JSX } from "preact";
import { CLOCKS, type Settings } from "../core/protocol";
import { Choice } from "../ui/choice";
import { Icon } from "../ui/picture";
import { words } from "../words/words";

interface ClockChoiceProps {
  clock: Settings["clock"];
  onChange(clock: Settings["clock"]): void;
}

export function ClockChoice(props: ClockChoiceProps): JSX.Element {
  const { settings, status } = words.value;
  return (
    <Choice
      legend={settings.clock}
      options={CLOCKS}
      value={props.clock}
      label={(clock) => (clock === "off" ? settings.off : status.seconds(Number(clock)))}
      picture={(clock) => <Icon shape={clock === "off" ? TimerOff : Timer} />}
      onChange={props.onChange}
    />
  );
}
