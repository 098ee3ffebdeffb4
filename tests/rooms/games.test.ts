// Covers: src/cli/serve_command.cpp

import { expect } from "vitest";
import { newToken, RoomClient } from "../../tools/harness/room-client";
import { ACCEPTED, movesSeenBy, play, testOnBoth } from "./test-bed";

testOnBoth("a room of a new game admits only clients that can show it", async (bed) => {
  const [first, second] = await Promise.all([bed.node(), bed.node()]);
  const host = await RoomClient.connect(first.url);
  await host.enter({ type: "create", token: newToken(), character: "cat", board: "reverse" });
  const { room } = host.latest;

  for (const games of [undefined, ["ultimate"]]) {
    const older = await RoomClient.connect(second.url);
    const answer = await older.enter({ type: "open", room, token: newToken(), games });
    expect(answer).toMatchObject({ error: "bad-message", retry: false });
    expect(await older.closed).toBe(1008);
    expect(older.rooms).toEqual([]);
  }

  const guest = await RoomClient.connect(second.url);
  await guest.enter({ type: "open", room, token: newToken(), games: ["reverse", "chess"] });
  expect(await guest.command({ type: "join", character: "dog" })).toMatchObject(ACCEPTED);
  await host.until(({ view }) => view.status.code === "turn");
  await play(host, guest, "a1 a2 b1 b2 c1");
  expect(movesSeenBy(guest)).toBe("a1 a2 b1 b2 c1");
  expect(guest.latest.view).toMatchObject({
    status: { code: "won", seat: "two" },
    board: { losses: [["a1", "b1", "c1"]], wins: [] },
  });
  for (const client of [host, guest]) client.socket.close();
});
