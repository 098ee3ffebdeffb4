// SVG overlays that span several cells. One unit is one cell.

import type { ComponentChildren, JSX } from "preact";
import type { Side } from "../../state/players/players";
import "./lines.css";

/** How far a dotted row reaches beyond the centres of its ends. */
const DOTS_BEYOND = 0.17;

interface Size {
  width: number;
  height: number;
}

export function Layer(props: Size & { class: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg
      class={`layer ${props.class}`}
      viewBox={`0 0 ${props.width} ${props.height}`}
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}

export function centreOf(index: number, width: number): [x: number, y: number] {
  return [(index % width) + 0.5, Math.floor(index / width) + 0.5];
}

/**
 * The grid of the themes that have lines instead of tiles. It wavers a little, to look hand-drawn.
 */
export function GridLines({ width, height }: Size): JSX.Element {
  const rule = (at: number, length: number, isUpright: boolean): string => {
    const waver = (step: number): number => 0.022 * Math.sin(at * 5 + step * 2.4 + +isUpright);
    const points = [0.07, length / 3, (length * 2) / 3, length - 0.07].map((along, step) => {
      const point = [along.toFixed(3), (at + waver(step)).toFixed(3)];
      return (isUpright ? point.reverse() : point).join(" ");
    });
    return `M${points[0]}C${points.slice(1).join(" ")}`;
  };
  const upright = Array.from({ length: width - 1 }, (_, at) => rule(at + 1, height, true));
  const level = Array.from({ length: height - 1 }, (_, at) => rule(at + 1, width, false));
  return (
    <Layer class="grid-lines" width={width} height={height}>
      <path d={[...upright, ...level].join("")} />
    </Layer>
  );
}

/** The grid of a large board, in every theme. */
export function FineGridLines({ width, height }: Size): JSX.Element {
  const upright = Array.from({ length: width - 1 }, (_, at) => `M${at + 1} 0V${height}`);
  const level = Array.from({ length: height - 1 }, (_, at) => `M0 ${at + 1}H${width}`);
  return (
    <Layer class="grid-lines" width={width} height={height}>
      <path d={[...upright, ...level].join("")} />
    </Layer>
  );
}

/** The same for Ultimate: a small grid in each of the nine boards. */
export function SmallGridLines(size: Size): JSX.Element {
  const grids = Array.from({ length: 9 }, (_, place) => {
    const [x, y] = [(place % 3) * 3 + 1.5, Math.floor(place / 3) * 3 + 1.5];
    return [-0.45, 0.45].map((at) => `M${x + at} ${y - 1.25}v2.5M${x - 1.25} ${y + at}h2.5`);
  });
  return (
    <Layer class="grid-lines" {...size}>
      <path d={grids.flat().join("")} />
    </Layer>
  );
}

/** A path through a line of cell indexes, reaching `beyond` the centres of its ends. */
export function pathThrough(line: number[], width: number, beyond: number): string {
  const [x1, y1] = centreOf(line[0] ?? 0, width);
  const [x2, y2] = centreOf(line.at(-1) ?? 0, width);
  const [dx, dy] = [Math.sign(x2 - x1) * beyond, Math.sign(y2 - y1) * beyond];
  return `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
}

/**
 * The length that the dots of a row are spaced by. Each step from cell to cell holds a whole number
 * of dots, so that the dots of overlapping rows coincide.
 */
function dottedLength(line: number[], width: number): number {
  const [x1, y1] = centreOf(line[0] ?? 0, width);
  const [x2, y2] = centreOf(line.at(-1) ?? 0, width);
  const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  return (Math.max(across, down) + 2 * DOTS_BEYOND) * (across && down ? 1.5 : 0.9);
}

/** Unfinished rows, each dotted in its owner's colour. */
export function DottedRows(props: Size & { rows: { owner: Side; line: number[] }[] }): JSX.Element {
  return (
    <Layer class="rows" width={props.width} height={props.height}>
      {props.rows.map(({ owner, line }) => {
        const d = pathThrough(line, props.width, DOTS_BEYOND);
        const length = dottedLength(line, props.width);
        return (
          <g key={d} data-mark={owner.mark} data-seat={owner.seat}>
            <path class="row-edge" d={d} pathLength={length} />
            <path d={d} pathLength={length} />
          </g>
        );
      })}
    </Layer>
  );
}

/** A four-pointed star round the origin. */
const SPARKLE = "M0-1Q.15-.15 1 0Q.15.15 0 1Q-.15.15-1 0Q-.15-.15 0-1";

/** A sparkle between each two neighbours in a line, on alternate sides of it. */
function sparklesAlong(line: number[], width: number): JSX.Element[] {
  return line.slice(1).map((index, place) => {
    const [x1, y1] = centreOf(line[place] ?? index, width);
    const [x2, y2] = centreOf(index, width);
    const aside = (place % 2 ? 0.17 : -0.17) / Math.hypot(x2 - x1, y2 - y1);
    const [x, y] = [(x1 + x2) / 2 - (y2 - y1) * aside, (y1 + y2) / 2 + (x2 - x1) * aside];
    return (
      <g key={`${line[place]} ${index}`} transform={`translate(${x} ${y}) scale(0.14)`}>
        <path class="sparkle" d={SPARKLE} style={{ "--place": place }} />
      </g>
    );
  });
}

/** A jagged line through each row that has lost the game for its maker, or would. */
export function Cracks({ width, height, lines }: Size & { lines: number[][] }): JSX.Element {
  const zigzag = (line: number[]): string => {
    const [x1, y1] = centreOf(line[0] ?? 0, width);
    const [x2, y2] = centreOf(line.at(-1) ?? 0, width);
    const [dx, dy] = [x2 - x1, y2 - y1];
    const points = Array.from({ length: 11 }, (_, step) => {
      const [along, aside] = [(step - 1) / 8, (step % 2 ? 0.1 : -0.1) / Math.hypot(dx, dy)];
      return `${x1 + dx * along - dy * aside} ${y1 + dy * along + dx * aside}`;
    });
    return `M${points.join("L")}`;
  };
  return (
    <Layer class="cracks" width={width} height={height}>
      {lines.map(zigzag).map((d) => (
        <path key={d} d={d} pathLength={1} />
      ))}
    </Layer>
  );
}

/** The ribbons behind finished rows. */
export function Strikes({ width, height, lines }: Size & { lines: number[][] }): JSX.Element {
  const paths = lines.map((line) => {
    const d = pathThrough(line, width, 0.02);
    return <path key={d} d={d} pathLength={1} />;
  });
  return (
    <Layer class="strikes" width={width} height={height}>
      <g class="strike-edge">{paths}</g>
      <g class="strike">{paths}</g>
      {lines.flatMap((line) => sparklesAlong(line, width))}
    </Layer>
  );
}

/** A crosshair on a cell, large enough to show around the finger that covers it. */
export function Crosshair({ width, height, index }: Size & { index: number }): JSX.Element {
  const [x, y] = centreOf(index, width);
  return (
    <Layer class="aim" width={width} height={height}>
      <path d={`M0 ${y}H${width}M${x} 0V${height}`} />
      <rect x={x - 0.85} y={y - 0.85} width={1.7} height={1.7} rx={0.3} />
    </Layer>
  );
}
