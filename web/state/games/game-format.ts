import * as v from "valibot";
import { CHARACTERS, LEVELS, MARKS, SEATS } from "../../foundation/core/protocol";
import { parseRecord, type RecordFormat, stringifyRecord } from "../storage/record-format";

const mark = v.nullable(v.picklist(MARKS));
const look = v.object({ seat: v.picklist(SEATS), face: v.picklist([...CHARACTERS, "roboto"]) });

const SCHEMA = v.object({
  id: v.string(),
  /** In milliseconds since 1970. */
  endedAt: v.number(),
  position: v.string(),
  /** A level of Roboto's, two players at this device, or a room. */
  opponent: v.picklist([...LEVELS, "two", "online"]),
  /** Null for a draw. After a resignation the position alone does not say. */
  winner: mark,
  sides: v.object({ looks: v.object({ x: look, o: look }), you: mark }),
});

export type FinishedGame = v.InferOutput<typeof SCHEMA>;

export const GAME_FORMAT: RecordFormat<FinishedGame> = { schema: SCHEMA, upgrades: [] };

export function writeGame(game: FinishedGame): string {
  return stringifyRecord(game, GAME_FORMAT);
}

/** It leaves out those that are damaged, or newer than this version. */
export function readGames(texts: string[]): FinishedGame[] {
  const games = texts.map((text) => parseRecord(text, GAME_FORMAT));
  return games.filter((game) => typeof game !== "string");
}
