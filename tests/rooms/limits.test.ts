// Covers: src/cli/serve_command.cpp
//
// The table of limits in docs/hosting.md, as far as it concerns rooms.

import { expect } from "vitest";
import type { RoomClient } from "../../tools/harness/room-client";
import {
  ACCEPTED,
  eventually,
  metrics,
  moveAt,
  movesSeenBy,
  play,
  testOn,
  testOnBoth,
} from "./test-bed";

const NEIGHBOUR = { localAddress: "127.0.0.2" };

async function expectClosedWith(client: RoomClient, error: string, code: number): Promise<void> {
  expect(await client.closed).toBe(code);
  expect(client.received.at(-1)).toMatchObject({ type: "error", error, retry: code !== 1000 });
}

testOnBoth("connections are limited by address and in all, until one closes", async (bed) => {
  const node = await bed.node({ options: ["--max-connections=3", "--max-per-address=2"] });
  const { host, guest } = await bed.seatedRoom(node);
  await expect(bed.connect(node)).rejects.toThrow("429");
  const third = await eventually(() => bed.connect(node, NEIGHBOUR));
  await expect(bed.connect(node, NEIGHBOUR)).rejects.toThrow("503");
  await play(host, guest, "b2");

  third.socket.close();
  await eventually(() => bed.connect(node, NEIGHBOUR));
  expect(bed.log).toMatch(/over --max-per-address.*over --max-connections/s);
});

testOnBoth("new rooms are limited by address, and watchers by room", async (bed) => {
  const node = await bed.node({ options: ["--max-new-rooms=1", "--max-watchers=2"] });
  const { room, tokens } = await bed.seatedRoom(node);
  await expectClosedWith(await bed.create(node), "too-many-rooms", 1013);
  expect((await bed.create(node, bed.token(), {}, NEIGHBOUR)).latest.you).toBe("one");

  const watchers = [await bed.open(node, room), await bed.open(node, room)];
  await expectClosedWith(await bed.open(node, room), "too-many-watchers", 1013);
  expect((await bed.open(node, room, tokens.guest)).latest.you).toBe("two");
  watchers[0]?.socket.close();
  await eventually(async () => expect((await bed.open(node, room)).latest.you).toBeNull());

  for (let tabs = 1; tabs < 32; tabs++) {
    expect((await bed.open(node, room, tokens.host)).latest.you).toBe("one");
  }
  await expectClosedWith(await bed.open(node, room, tokens.host), "too-many-watchers", 1013);
  await eventually(() =>
    expect(bed.log).toMatch(/--max-new-rooms.*--max-watchers.*a seat takes at most 32 sockets/s),
  );
});

testOnBoth("only a room that is new counts against the limit on new rooms", async (bed) => {
  const node = await bed.node({ options: ["--max-new-rooms=2"] });
  const token = bed.token();
  const resend = async () => expect((await bed.create(node, token)).latest.you).toBe("one");
  await Promise.all(Array.from({ length: 10 }, resend));
  await resend();
  expect((await bed.create(node)).latest.you).toBe("one");
  await expectClosedWith(await bed.create(node), "too-many-rooms", 1013);
  await resend();
});

testOn("SQLite", "a socket that enters no room is dropped, however lively", async (bed) => {
  const node = await bed.node();
  const { host, guest } = await bed.seatedRoom(node);
  const loiterer = await bed.connect(node);
  const pinging = setInterval(() => loiterer.socket.send('{"type":"ping"}'), 500);
  expect(await loiterer.closed.finally(() => clearInterval(pinging))).toBe(1008);
  await play(host, guest, "b2");
});

testOn("SQLite", "a limit on open files is named as the cause of a refusal", async (bed) => {
  const node = await bed.node({ through: ["prlimit", "--nofile=64"] });
  const { room } = (await bed.create(node)).latest;
  for (let sockets = 1; sockets < 32; sockets++) await bed.open(node, room);
  await expect(bed.connect(node)).rejects.toThrow("503");
  await eventually(() => expect(bed.log).toMatch(/over the 32 .*`ulimit -n` is 64/));
  expect(bed.log).not.toContain("--max-connections");
});

testOn("SQLite", "behind two proxies, each client has a limit of its own", async (bed) => {
  const node = await bed.node({
    options: ["--proxies=2", "--behind-proxy", "--max-per-address=1"],
  });
  const from = (...headers: string[]) =>
    bed.create(
      node,
      bed.token(),
      {},
      { finishRequest: (request) => request.setHeader("X-Forwarded-For", headers).end() },
    );
  await from("192.0.2.1, 198.51.100.1");
  await from("192.0.2.2", "198.51.100.1");
  await expect(from("192.0.2.9, 192.0.2.1, 198.51.100.2")).rejects.toThrow("429");
  await expect(from("192.0.2.2, 198.51.100.1")).rejects.toThrow("429");
});

testOnBoth("messages are limited in size, depth and rate", async (bed) => {
  const node = await bed.node();
  const isReply = (message: { type: string }): message is never => message.type !== "room";
  const ping = (extra: string) => `{"type":"ping","extra":${extra}}`;
  const ofSize = (bytes: number) => ping(`"${"x".repeat(bytes - ping('""').length)}"`);
  const ofDepth = (depth: number) => ping("[".repeat(depth - 1) + "]".repeat(depth - 1));

  const client = await bed.connect(node);
  for (const fits of [ofSize(4096), ofDepth(8)]) {
    expect(await client.ask(fits, isReply)).toEqual({ type: "pong" });
  }
  for (const bad of [ofDepth(9), ofDepth(2000), "{", '{"type":"open","room":7}']) {
    expect(await client.ask(bad, isReply)).toMatchObject({ error: "bad-message", retry: false });
  }
  client.socket.send(ofSize(4097));
  expect(await client.closed).toBe(1009);

  const hasty = await bed.connect(node);
  for (let sent = 0; sent < 200; sent++) hasty.socket.send(ping("0"));
  await expectClosedWith(hasty, "too-fast", 1008);
  expect(hasty.received.length).toBeGreaterThan(40);
});

testOnBoth("a client that stops reading is dropped, and nobody waits for it", async (bed) => {
  const node = await bed.node({ options: ["--idle-limit=600000"] });
  const { room, host, guest, tokens } = await bed.seatedRoom(node, { board: "20x20/5" });
  const stuck = await bed.open(node, room);
  stuck.socket.pause();
  while ((await metrics(node)).slow_clients_dropped_total === 0) {
    // Each new tab may send a burst of 40 messages, so nothing waits for the rate limit.
    const tab = await bed.open(node, room, tokens.host);
    for (let sent = 0; sent < 20; sent++) {
      expect(await tab.command({ type: "react", reaction: "wow" })).toMatchObject(ACCEPTED);
    }
    tab.socket.close();
  }
  stuck.socket.resume();
  expect(await stuck.closed).toBe(1006);
  await play(host, guest, "j10 k11");
});

testOnBoth("a half-open client is dropped and shown as away; a quiet one stays", async (bed) => {
  const node = await bed.node({ options: ["--idle-limit=4000"] });
  const { room, host, guest, tokens } = await bed.seatedRoom(node);
  const silent = await bed.open(node, room, tokens.guest, { autoPong: false });
  guest.socket.close();
  await host.until(({ players }) => players.two?.away);
  expect(await silent.closed).toBe(1006);
  expect(await host.command(moveAt(host, "b2"))).toMatchObject(ACCEPTED);
  expect(await metrics(node)).toMatchObject({ slow_clients_dropped_total: 1 });
});

testOnBoth("a school of 500 devices behind one address fits the defaults", async (bed) => {
  const node = await bed.node();
  const games = await Promise.all(Array.from({ length: 250 }, () => bed.seatedRoom(node)));
  await Promise.all(games.map(({ host, guest }) => play(host, guest, "b2")));
  expect(await metrics(node)).toMatchObject({
    sockets: 500,
    rooms_created_total: 250,
    connections_refused_total: 0,
  });
});

testOnBoth("a room expires 30 days after it was last written", async (bed) => {
  const first = await bed.node();
  const [old, recent] = [await bed.seatedRoom(first), await bed.seatedRoom(first)];
  await play(recent.host, recent.guest, "b2");
  await first.stop();
  await bed.database.sql(`UPDATE rooms SET written = written - 30 * 86400 +
    CASE id WHEN '${old.room}' THEN -3600 ELSE 3600 END`);

  const node = await bed.node();
  await expectClosedWith(await bed.open(node, old.room, old.tokens.host), "no-such-room", 1000);
  expect(movesSeenBy(await bed.open(node, recent.room))).toBe("b2");
  expect(await metrics(node)).toMatchObject({ rooms_expired_total: 1 });
});
