import matchUrl from "../../../build/wasm/match.wasm?url";
import { load } from "./module";
import type {
  Core,
  Drawing,
  MatchAnswer,
  MatchReply,
  MatchRequest,
  NotationFault,
} from "./protocol";
import { freshSeed } from "./seed";

let core: Core;

/** Nothing else here works until this has finished. */
export async function loadCore(): Promise<void> {
  core = await load<Core>(matchUrl);
}

type Request = Pick<MatchRequest, "save"> & Partial<MatchRequest>;

export function askMatch(request: Request): MatchAnswer {
  return core({ now: Date.now(), seed: freshSeed(), actor: "local", command: null, ...request });
}

/** For a request that is known to be good. */
export function stepMatch(request: Request): MatchReply {
  const answer = askMatch(request);
  if ("error" in answer) throw new Error(answer.message);
  return answer;
}

/** Whether a match would take these settings, which may come from a link or a text box. */
export function acceptsSettings(settings: Record<string, string>): boolean {
  return !("error" in askMatch({ save: null, command: { type: "configure", ...settings } }));
}

export function readPosition(text: string): Drawing | NotationFault {
  const answer = core({ draw: text });
  // Text too long even to be a request.
  return "error" in answer ? { fault: "too-long", move: 0, text: "" } : answer;
}

/** For a position that the core itself has written. */
export function drawingOf(position: string): Drawing {
  const drawing = readPosition(position);
  if ("fault" in drawing) throw new Error(`${position}: ${drawing.fault}`);
  return drawing;
}

/** Browsers compile each function at its first call. This makes those calls before a tap needs them. */
export function rehearseMove(): void {
  const { save, view } = stepMatch({ save: null });
  stepMatch({ save, command: { type: "play", cell: "a1", turnId: view.turnId } });
}
