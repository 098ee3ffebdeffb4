// Covers: src/cli/serve_command.cpp

import { expect } from "vitest";
import { DatabaseProxy } from "./database-proxy";
import { ACCEPTED, moveAt, movesSeenBy, play, testOn, testOnBoth } from "./test-bed";

testOnBoth("a reload, or another node, gives the same seat and the latest view", async (bed) => {
  const [first, second] = await Promise.all([bed.node(), bed.node()]);
  const { room, host, guest, tokens } = await bed.seatedRoom(first);
  await play(host, guest, "b2 a1");
  guest.socket.close();
  await host.until(({ players }) => players.two?.away);
  await host.command(moveAt(host, "c3"));

  for (const node of [first, second]) {
    const back = await bed.open(node, room, tokens.guest);
    expect(back.latest).toMatchObject({ you: "two", view: { position: "3x3/3 b2 a1 c3" } });
  }
  await host.until(({ players }) => !players.two?.away);
  const madeAgain = await bed.create(second, tokens.host);
  expect(madeAgain.latest).toMatchObject({ room, you: "one", view: { turnId: 4 } });
});

testOnBoth("a move from before a rematch is refused", async (bed) => {
  const { host, guest } = await bed.seatedRoom(await bed.node());
  await play(host, guest, "a1");
  const late = moveAt(guest, "c3");
  await play(guest, host, "b1 a2 b2 a3");
  const rematch = { type: "rematch", turnId: host.latest.view.turnId } as const;
  for (const player of [host, guest]) await player.command(rematch);
  await guest.until(({ view }) => view.seats.two.toMove);

  expect(await guest.command(late)).toMatchObject({ refusal: "stale-turn" });
  expect((await guest.catchUp()).view).toMatchObject({ seats: { one: { wins: 1 } } });
  expect(movesSeenBy(guest)).toBe("");
});

testOnBoth("of tabs that race for a turn, on one node or two, one moves", async (bed) => {
  const [first, second] = await Promise.all([bed.node(), bed.node()]);
  for (const others of [first, second, second, second]) {
    const { room, host, tokens } = await bed.seatedRoom(first);
    const tab = await bed.open(others, room, tokens.host);
    const answers = await Promise.all([
      host.command(moveAt(host, "a1")),
      tab.command(moveAt(tab, "c3")),
    ]);
    const refusals = answers.map((answer) => answer.type === "ack" && answer.refusal);
    expect(refusals.toSorted()).toEqual([null, "stale-turn"]);
    expect(movesSeenBy(await bed.open(first, room))).toBe(refusals[0] === null ? "a1" : "c3");
  }
});

testOnBoth("of guests that race for the seat on two nodes, one gets it", async (bed) => {
  const nodes = await Promise.all([bed.node(), bed.node()]);
  const { room } = (await bed.create(nodes[0])).latest;
  const guests = await Promise.all(nodes.map((node) => bed.open(node, room, bed.token())));
  expect(guests.map((guest) => guest.latest.canJoin)).toEqual([true, true]);
  const answers = await Promise.all(
    guests.map((guest) => guest.command({ type: "join", character: "fox" })),
  );
  const refusals = answers.map((answer) => answer.type === "ack" && answer.refusal);
  expect(refusals.toSorted()).toEqual([null, "room-full"]);
});

testOnBoth("a watcher, or a wrong token, cannot move", async (bed) => {
  const node = await bed.node();
  const { room, host, guest } = await bed.seatedRoom(node);
  const elsewhere = await bed.seatedRoom(node);
  for (const token of [undefined, bed.token(), elsewhere.tokens.host]) {
    const visitor = await bed.open(node, room, token);
    expect(visitor.latest).toMatchObject({ you: null, canJoin: false });
    for (const command of [moveAt(visitor, "b2"), { type: "resign", turnId: 1 } as const]) {
      expect(await visitor.command(command)).toMatchObject({ refusal: "not-seated" });
    }
  }
  expect(await guest.command(moveAt(guest, "b2"))).toMatchObject({ refusal: "not-your-turn" });
  await play(host, guest, "a1");
  expect(movesSeenBy(host)).toBe("a1");
});

testOn("PostgreSQL", "views converge when every notification is lost", async (bed) => {
  const proxy = await DatabaseProxy.to(bed.database.location);
  bed.defer(() => proxy.close());
  let isListenAltered = false;
  proxy.alter = (sent) => {
    isListenAltered ||= sent.includes("LISTEN tictactoe_rooms");
    return sent.replace("LISTEN tictactoe_rooms", "LISTEN tictactoe_other");
  };
  const [node, unnotified] = await Promise.all([bed.node(), bed.node({ database: proxy.url })]);
  const { host, guest } = await bed.seatedRoom(node, {}, unnotified);
  await play(host, guest, "b2 a1");
  expect([isListenAltered, movesSeenBy(host), movesSeenBy(guest)]).toEqual([
    true,
    "b2 a1",
    "b2 a1",
  ]);
});

testOn("SQLite", "views converge between processes, which never notify", async (bed) => {
  const [first, second] = await Promise.all([bed.node(), bed.node()]);
  const { room, host } = await bed.seatedRoom(first);
  const watcher = await bed.open(second, room);
  expect(await host.command(moveAt(host, "b2"))).toMatchObject(ACCEPTED);
  await watcher.until(({ view }) => view.board.last === "b2");
});
