// Covers: src/cli/serve_command.cpp

import { expect } from "vitest";
import { Relay } from "./relay";
import { ACCEPTED, mark, movesSeenBy, play, testOn, testOnBoth } from "./stage";

testOnBoth("a reload, or another node, gives the same seat and the latest view", async (stage) => {
  const [first, second] = await Promise.all([stage.node(), stage.node()]);
  const { room, host, guest, tokens } = await stage.table(first);
  await play(host, guest, "b2 a1");
  guest.socket.close();
  await host.until(({ players }) => players.two?.away);
  await host.command(mark(host, "c3"));

  for (const node of [first, second]) {
    const back = await stage.open(node, room, tokens.guest);
    expect(back.latest).toMatchObject({ you: "two", view: { position: "3x3/3 b2 a1 c3" } });
  }
  await host.until(({ players }) => !players.two?.away);
  const madeAgain = await stage.create(second, tokens.host);
  expect(madeAgain.latest).toMatchObject({ room, you: "one", view: { turnId: 4 } });
});

testOnBoth("a move from before a rematch is refused", async (stage) => {
  const { host, guest } = await stage.table(await stage.node());
  await play(host, guest, "a1");
  const late = mark(guest, "c3");
  await play(guest, host, "b1 a2 b2 a3");
  const rematch = { type: "rematch", turnId: host.latest.view.turnId } as const;
  for (const player of [host, guest]) await player.command(rematch);
  await guest.until(({ view }) => view.seats.two.toMove);

  expect(await guest.command(late)).toMatchObject({ refusal: "stale-turn" });
  expect((await guest.catchUp()).view).toMatchObject({ seats: { one: { wins: 1 } } });
  expect(movesSeenBy(guest)).toBe("");
});

testOnBoth("of tabs that race for a turn, on one node or two, one moves", async (stage) => {
  const [first, second] = await Promise.all([stage.node(), stage.node()]);
  for (const others of [first, second, second, second]) {
    const { room, host, tokens } = await stage.table(first);
    const tab = await stage.open(others, room, tokens.host);
    const answers = await Promise.all([
      host.command(mark(host, "a1")),
      tab.command(mark(tab, "c3")),
    ]);
    const refusals = answers.map((answer) => answer.type === "ack" && answer.refusal);
    expect(refusals.toSorted()).toEqual([null, "stale-turn"]);
    expect(movesSeenBy(await stage.open(first, room))).toBe(refusals[0] === null ? "a1" : "c3");
  }
});

testOnBoth("of guests that race for the seat on two nodes, one gets it", async (stage) => {
  const nodes = await Promise.all([stage.node(), stage.node()]);
  const { room } = (await stage.create(nodes[0])).latest;
  const guests = await Promise.all(nodes.map((node) => stage.open(node, room, stage.token())));
  expect(guests.map((guest) => guest.latest.canJoin)).toEqual([true, true]);
  const answers = await Promise.all(
    guests.map((guest) => guest.command({ type: "join", character: "fox" })),
  );
  const refusals = answers.map((answer) => answer.type === "ack" && answer.refusal);
  expect(refusals.toSorted()).toEqual([null, "room-full"]);
});

testOnBoth("a watcher, or a wrong token, cannot move", async (stage) => {
  const node = await stage.node();
  const { room, host, guest } = await stage.table(node);
  const elsewhere = await stage.table(node);
  for (const token of [undefined, stage.token(), elsewhere.tokens.host]) {
    const visitor = await stage.open(node, room, token);
    expect(visitor.latest).toMatchObject({ you: null, canJoin: false });
    for (const command of [mark(visitor, "b2"), { type: "resign", turnId: 1 } as const]) {
      expect(await visitor.command(command)).toMatchObject({ refusal: "not-seated" });
    }
  }
  expect(await guest.command(mark(guest, "b2"))).toMatchObject({ refusal: "not-your-turn" });
  await play(host, guest, "a1");
  expect(movesSeenBy(host)).toBe("a1");
});

testOn("PostgreSQL", "views converge when every notification is lost", async (stage) => {
  const relay = await Relay.to(stage.database.place);
  stage.defer(() => relay.close());
  let isDeaf = false;
  relay.alter = (sent) => {
    isDeaf ||= sent.includes("LISTEN tictactoe_rooms");
    return sent.replace("LISTEN tictactoe_rooms", "LISTEN tictactoe_other");
  };
  const [node, deaf] = await Promise.all([stage.node(), stage.node({ database: relay.url })]);
  const { host, guest } = await stage.table(node, {}, deaf);
  await play(host, guest, "b2 a1");
  expect([isDeaf, movesSeenBy(host), movesSeenBy(guest)]).toEqual([true, "b2 a1", "b2 a1"]);
});

testOn("SQLite", "views converge between processes, which never notify", async (stage) => {
  const [first, second] = await Promise.all([stage.node(), stage.node()]);
  const { room, host } = await stage.table(first);
  const watcher = await stage.open(second, room);
  expect(await host.command(mark(host, "b2"))).toMatchObject(ACCEPTED);
  await watcher.until(({ view }) => view.board.last === "b2");
});
