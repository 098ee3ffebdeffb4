import blossom from "emoji:blossom";
import cloud from "emoji:cloud";
import moon from "emoji:crescent-moon";
import tree from "emoji:deciduous-tree";
import island from "emoji:desert-island";
import fir from "emoji:evergreen-tree";
import leaves from "emoji:fallen-leaf";
import sailboat from "emoji:sailboat";
import sparkles from "emoji:sparkles";
import shell from "emoji:spiral-shell";
import sun from "emoji:sun";
import tulip from "emoji:tulip";
import type { ComponentChildren, JSX } from "preact";
import { Picture } from "../../foundation/ui/picture";
import { journeyWords } from "../../state/i18n/children-words";
import type { Land } from "../../state/progress/journey";
import "./land.css";

/** The style sheets give each of the six its place. */
const SCENERY: Record<Land, string[]> = {
  meadow: [tree, tulip, blossom, tulip, tree, blossom],
  forest: [fir, fir, leaves, fir, tree, fir],
  sea: [sailboat, shell, island, shell, sailboat, island],
  sky: [cloud, cloud, sun, cloud, cloud, cloud],
  space: [moon, sparkles, sparkles, sparkles, moon, sparkles],
};

/** One land of the map or the sticker book, with its scenery behind `children`. */
export function LandScene(props: { land: Land; children: ComponentChildren }): JSX.Element {
  return (
    <section class="land" data-land={props.land} aria-label={journeyWords.value.lands[props.land]}>
      <div class="scenery">
        {SCENERY[props.land].map((picture, index) => (
          <Picture key={index} src={picture} />
        ))}
      </div>
      {props.children}
    </section>
  );
}
