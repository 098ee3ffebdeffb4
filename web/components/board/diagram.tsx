import { Pointer } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../foundation/ui/picture";
import type { Players, Side } from "../../state/players/players";
import "./diagram.css";
import { Cracks, DottedRows, Strikes } from "./lines";
import { Piece } from "./mark";

interface DiagramProps {
  /**
   * A square of cells in reading order: 1 or 2 for that seat's piece, + for seat one's piece on a
   * lit cell, ~ for its piece that vanishes next, * for a hand, ! for the `sign`, and . for nothing.
   */
  cells: string;
  players: Players<Side>;
  sign?: JSX.Element | undefined;
  /** The indexes of the ends of a row that would lose. */
  cracked?: number[] | undefined;
  /** The indexes of the ends of a finished row. */
  struck?: number[] | undefined;
  /** Unfinished rows, each as its seat and the indexes of its two ends. */
  dotted?: [seat: 1 | 2, from: number, to: number][] | undefined;
  /** The index of the cell that was marked last. */
  last?: number | undefined;
}

/** A small picture of a board, to explain an idea. */
export function Diagram(props: DiagramProps): JSX.Element {
  const { cells, players, struck, dotted = [] } = props;
  const signs = [...cells.replaceAll(" ", "")];
  const side = Math.sqrt(signs.length);
  const { one, two } = players;
  return (
    <span class="diagram" style={{ "--count": side }} data-mark={one.mark} data-seat={one.seat}>
      {signs.map((sign, index) => {
        const owner = "1+~".includes(sign) ? one : sign === "2" ? two : undefined;
        return (
          <span
            key={index}
            data-mark={owner?.mark}
            data-seat={owner?.seat}
            data-sign={sign}
            data-last={index === props.last || undefined}
          >
            {owner && <Piece mark={owner.mark} face={owner.face} />}
            {sign === "*" && <Icon shape={Pointer} />}
            {sign === "!" && props.sign}
          </span>
        );
      })}
      <DottedRows
        width={side}
        height={side}
        rows={dotted.map(([seat, ...line]) => ({ owner: seat === 1 ? one : two, line }))}
      />
      {props.cracked && <Cracks width={side} height={side} lines={[props.cracked]} />}
      {struck && <Strikes width={side} height={side} lines={[struck]} />}
    </span>
  );
}
