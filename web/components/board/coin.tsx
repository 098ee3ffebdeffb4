import type { JSX } from "preact";
import type { Player } from "../../state/players/players";
import { Face } from "../faces/face";
import "./coin.css";

/** A coin with a player on each side. It spins, lands on the starter and fades away. */
export function Coin({ starter, other }: { starter: Player; other: Player }): JSX.Element {
  return (
    <div class="toss">
      <div class="coin">
        <span class="coin-side">
          <Face face={starter.face} mood="cheering" />
        </span>
        <span class="coin-side">
          <Face face={other.face} />
        </span>
      </div>
    </div>
  );
}
