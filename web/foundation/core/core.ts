import matchUrl from "../../../build/wasm/match.wasm?url";
import { wholeBoard } from "./brief-board";
import { load } from "./load-module";
import type {
  CellView,
  Drawing,
  DrawRequest,
  MatchReply,
  MatchRequest,
  NotationError,
  RequestError,
} from "./protocol";
import { freshSeed } from "./seed";

type MatchAnswer = MatchReply | RequestError;

/** match.wasm. See src/protocol/match_request.hpp. */
interface Core {
  (request: MatchRequest): MatchAnswer;
  (request: DrawRequest): Drawing | NotationError | RequestError;
}

let core: Core;

/** Loads match.wasm. The other functions in this file need it to have finished. */
export async function loadCore(): Promise<void> {
  core = await load<Core>(matchUrl);
}

const emptyCellsOf = (rules: string): CellView[] => drawingOf(rules).board.cells;

type Request = Pick<MatchRequest, "save"> & Partial<MatchRequest>;

export function askMatch(request: Request): MatchAnswer {
  const now = Date.now();
  const usual = { now, seed: freshSeed(), actor: "local", command: null, brief: true } as const;
  const answer = core({ ...usual, ...request });
  if ("view" in answer) answer.view.board = wholeBoard(answer.view.board, emptyCellsOf);
  return answer;
}

/** Like `askMatch`, for a request that is known to be valid. It throws on an error. */
export function stepMatch(request: Request): MatchReply {
  const answer = askMatch(request);
  if ("error" in answer) throw new Error(answer.message);
  return answer;
}

/** Whether a match would take these settings, which may come from a link or a text box. */
export function acceptsSettings(settings: Record<string, string>): boolean {
  return !("error" in askMatch({ save: null, command: { type: "configure", ...settings } }));
}

export function readPosition(text: string): Drawing | NotationError {
  const answer = core({ draw: text });
  // The core refuses a request that is over its size limit before it parses the position.
  return "error" in answer ? { fault: "too-long", move: 0, text: "" } : answer;
}

/** Like `readPosition`, for a position that the core wrote. It throws on a fault. */
export function drawingOf(position: string): Drawing {
  const drawing = readPosition(position);
  if ("fault" in drawing) throw new Error(`${position}: ${drawing.fault}`);
  return drawing;
}

/**
 * Browsers compile a WebAssembly function when it is first called. Playing one throwaway move does
 * that before the player's first tap.
 */
export function warmUpCore(): void {
  const { save, view } = stepMatch({ save: null });
  stepMatch({ save, command: { type: "play", cell: "a1", turnId: view.turnId } });
}
