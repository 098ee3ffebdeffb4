// Covers: src/cli/serve_command.cpp
//
// The table of limits in docs/hosting.md, as far as it concerns rooms.

import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import type { RoomClient } from "../../tools/harness/room-client";
import { ACCEPTED, eventually, mark, metrics, movesSeenBy, play, testOnBoth } from "./stage";

const NEIGHBOUR = { localAddress: "127.0.0.2" };

async function expectDismissed(client: RoomClient, error: string, code: number): Promise<void> {
  expect(await client.closed).toBe(code);
  expect(client.heard.at(-1)).toMatchObject({ type: "error", error, retry: code !== 1000 });
}

testOnBoth("connections are limited by address and in all, until one closes", async (stage) => {
  const node = await stage.node({ options: ["--max-connections=3", "--max-per-address=2"] });
  const { host, guest } = await stage.table(node);
  await expect(stage.connect(node)).rejects.toThrow("429");
  const third = await eventually(() => stage.connect(node, NEIGHBOUR));
  await expect(stage.connect(node, NEIGHBOUR)).rejects.toThrow("503");
  await play(host, guest, "b2");

  third.socket.close();
  await eventually(() => stage.connect(node, NEIGHBOUR));
  expect(stage.log).toMatch(/over --max-per-address.*over --max-connections/s);
});

testOnBoth("new rooms are limited by address, and watchers by room", async (stage) => {
  const node = await stage.node({ options: ["--max-new-rooms=1", "--max-watchers=2"] });
  const { room, tokens } = await stage.table(node);
  await expectDismissed(await stage.create(node), "too-many-rooms", 1013);
  expect((await stage.create(node, stage.token(), {}, NEIGHBOUR)).latest.you).toBe("one");

  const watchers = [await stage.open(node, room), await stage.open(node, room)];
  await expectDismissed(await stage.open(node, room), "too-many-watchers", 1013);
  expect((await stage.open(node, room, tokens.guest)).latest.you).toBe("two");
  watchers[0]?.socket.close();
  await eventually(async () => expect((await stage.open(node, room)).latest.you).toBeNull());

  for (let tabs = 1; tabs < 32; tabs++) {
    expect((await stage.open(node, room, tokens.host)).latest.you).toBe("one");
  }
  await expectDismissed(await stage.open(node, room, tokens.host), "too-many-watchers", 1013);
});

testOnBoth("messages are limited in size, depth and rate", async (stage) => {
  const node = await stage.node();
  const isReply = (heard: { type: string }): heard is never => heard.type !== "room";
  const ping = (extra: string) => `{"type":"ping","extra":${extra}}`;
  const ofSize = (bytes: number) => ping(`"${"x".repeat(bytes - ping('""').length)}"`);
  const ofDepth = (depth: number) => ping("[".repeat(depth - 1) + "]".repeat(depth - 1));

  const client = await stage.connect(node);
  for (const fits of [ofSize(4096), ofDepth(8)]) {
    expect(await client.ask(fits, isReply)).toEqual({ type: "pong" });
  }
  for (const bad of [ofDepth(9), ofDepth(2000), "{", '{"type":"open","room":7}']) {
    expect(await client.ask(bad, isReply)).toMatchObject({ error: "bad-message", retry: false });
  }
  client.socket.send(ofSize(4097));
  expect(await client.closed).toBe(1009);

  const hasty = await stage.connect(node);
  for (let sent = 0; sent < 200; sent++) hasty.socket.send(ping("0"));
  await expectDismissed(hasty, "too-fast", 1008);
  expect(hasty.heard.length).toBeGreaterThan(40);
});

testOnBoth("a client that stops reading is dropped, and nobody waits for it", async (stage) => {
  const node = await stage.node({ options: ["--idle-limit=600000"] });
  const { room, host, guest } = await stage.table(node, { board: "20x20/5" });
  const stuck = await stage.open(node, room);
  stuck.socket.pause();
  while ((await metrics(node)).slow_clients_dropped_total === 0) {
    for (const player of [host, guest]) {
      expect(await player.command({ type: "react", reaction: "wow" })).toMatchObject(ACCEPTED);
    }
    await setTimeout(100);
  }
  stuck.socket.resume();
  expect(await stuck.closed).toBe(1006);
  await play(host, guest, "j10 k11");
});

testOnBoth("a half-open client is dropped and shown as away; a quiet one stays", async (stage) => {
  const node = await stage.node({ options: ["--idle-limit=4000"] });
  const { room, host, guest, tokens } = await stage.table(node);
  const silent = await stage.open(node, room, tokens.guest, { autoPong: false });
  guest.socket.close();
  await host.until(({ players }) => players.two?.away);
  expect(await silent.closed).toBe(1006);
  expect(await host.command(mark(host, "b2"))).toMatchObject(ACCEPTED);
  expect(await metrics(node)).toMatchObject({ slow_clients_dropped_total: 1 });
});

testOnBoth("a school of 500 devices behind one address fits the defaults", async (stage) => {
  const node = await stage.node();
  const tables = await Promise.all(Array.from({ length: 250 }, () => stage.table(node)));
  await Promise.all(tables.map(({ host, guest }) => play(host, guest, "b2")));
  expect(await metrics(node)).toMatchObject({
    sockets: 500,
    rooms_created_total: 250,
    connections_refused_total: 0,
  });
});

testOnBoth("a room expires 30 days after it was last written", async (stage) => {
  const first = await stage.node();
  const [old, recent] = [await stage.table(first), await stage.table(first)];
  await play(recent.host, recent.guest, "b2");
  await first.stop();
  await stage.database.sql(`UPDATE rooms SET written = written - 30 * 86400 +
    CASE id WHEN '${old.room}' THEN -3600 ELSE 3600 END`);

  const node = await stage.node();
  await expectDismissed(await stage.open(node, old.room, old.tokens.host), "no-such-room", 1000);
  expect(movesSeenBy(await stage.open(node, recent.room))).toBe("b2");
  expect(await metrics(node)).toMatchObject({ rooms_expired_total: 1 });
});
