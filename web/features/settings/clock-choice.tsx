import { Timer, TimerOff } from "lucide";
import type { JSX } from "preact";
import { MOVE_CLOCKS, type Settings } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";

interface ClockChoiceProps {
  clock: Settings["clock"];
  /** Leaves out Off. */
  isRequired?: boolean;
  onChange(clock: Settings["clock"]): void;
}

export function ClockChoice(props: ClockChoiceProps): JSX.Element {
  const { settings, status } = dialogWords.value;
  return (
    <Choice
      legend={settings.clock}
      options={MOVE_CLOCKS.filter((clock) => clock !== "off" || !props.isRequired)}
      value={props.clock}
      label={(clock) => (clock === "off" ? settings.off : status.seconds(Number(clock)))}
      picture={(clock) => <Icon shape={clock === "off" ? TimerOff : Timer} />}
      onChange={props.onChange}
    />
  );
}
