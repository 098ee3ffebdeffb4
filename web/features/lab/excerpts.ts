// The code of each step and rule. The build takes it out of the source that runs.

import any from "excerpt:src/engine/classic.cpp#any";
import block from "excerpt:src/engine/classic.cpp#block";
import centre from "excerpt:src/engine/classic.cpp#centre";
import corner from "excerpt:src/engine/classic.cpp#corner";
import edge from "excerpt:src/engine/classic.cpp#edge";
import fork from "excerpt:src/engine/classic.cpp#fork";
import sometimesBlock from "excerpt:src/engine/classic.cpp#sometimes-block";
import win from "excerpt:src/engine/classic.cpp#win";
import fastestWin from "excerpt:src/engine/classic_master.cpp#fastest-win";
import neverLose from "excerpt:src/engine/classic_master.cpp#never-lose";
import trap from "excerpt:src/engine/classic_master.cpp#trap";
import holdBack from "excerpt:src/engine/classic_playmate.cpp#hold-back";
import leaveOpen from "excerpt:src/engine/classic_playmate.cpp#leave-open";
import makeRoom from "excerpt:src/engine/classic_playmate.cpp#make-room";
import noChoice from "excerpt:src/engine/classic_playmate.cpp#no-choice";
import place from "excerpt:src/rules/board.cpp#place";
import row from "excerpt:src/rules/board.cpp#row";
import board from "excerpt:src/rules/board.hpp#board";
import check from "excerpt:src/rules/position.cpp#check";
import turn from "excerpt:src/rules/position.hpp#turn";
import full from "excerpt:src/rules/variants/standard.cpp#full";
import draw from "excerpt:web/components/board/mark.tsx#draw";
import tap from "excerpt:web/components/board/use-board-input.ts#tap";
import { MOVE_STEPS, type Rule } from "../../foundation/core/engine-protocol";

/** The core's steps, between those of the page. */
export const STEPS = ["board", "tap", ...MOVE_STEPS, "draw"] as const;

export type Topic = (typeof STEPS)[number] | Rule;
export type Excerpt = typeof board;

export const EXCERPTS: Record<Topic, Excerpt> = {
  any,
  win,
  "sometimes-block": sometimesBlock,
  block,
  fork,
  centre,
  corner,
  edge,
  "fastest-win": fastestWin,
  "never-lose": neverLose,
  trap,
  "hold-back": holdBack,
  "leave-open": leaveOpen,
  "make-room": makeRoom,
  "no-choice": noChoice,
  board,
  tap,
  check,
  turn,
  place,
  row,
  full,
  draw,
};
