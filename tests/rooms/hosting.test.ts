// Covers: src/cli/serve_command.cpp

import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Running, run, scratch, tictactoe } from "../programs/programs";
import { behindNginx } from "./nginx";
import { eventually, health, metrics, play, testOn, testOnBoth } from "./test-bed";

testOnBoth("only the site's own pages, and those it names, may open a socket", async (bed) => {
  const node = await bed.node({ options: ["--origin", "https://school.example"] });
  const own = new URL(node.url).origin;
  for (const origin of [own, "https://school.example"]) await bed.connect(node, { origin });
  const foreign = ["null", "http://127.0.0.1", "http://school.example", `${own}.example`];
  for (const origin of [...foreign, "https://school.example.org"]) {
    await expect(bed.connect(node, { origin }), origin).rejects.toThrow("403");
  }
});

testOnBoth("it works behind the manual's nginx, with TLS and a sub-path", async (bed) => {
  const node = await bed.node({ options: ["--behind-proxy", "--max-per-address=1"] });
  const proxy = await behindNginx(bed, node);
  const { ca } = proxy;
  const page = await eventually(() => once(get(proxy.url, { ca, agent: false }), "response"));
  expect(await text(page[0])).toBe("The game");

  const from = (localAddress: string) => ({ ca, localAddress, origin: new URL(proxy.url).origin });
  const host = await bed.create(proxy, bed.token(), {}, from("127.0.0.2"));
  const guest = await bed.open(proxy, host.latest.room, bed.token(), from("127.0.0.3"));
  await guest.command({ type: "join", character: "fox" });
  await play(host, guest, "b2 a1");

  // A limit counts each client behind the proxy, even if it forges X-Forwarded-For.
  const headers = { "X-Forwarded-For": "127.0.0.9" };
  await expect(bed.connect(proxy, { ...from("127.0.0.2"), headers })).rejects.toThrow("429");
  const origin = "https://school.example";
  await expect(bed.connect(proxy, { ...from("127.0.0.4"), origin })).rejects.toThrow("403");
});

testOnBoth("health and metrics follow the play, and nothing keeps a token", async (bed) => {
  const node = await bed.node();
  expect(await health(node)).toBe(200);
  const { room, host, guest, tokens } = await bed.seatedRoom(node);
  await play(host, guest, "b2 a1");
  await (await bed.open(node, "a".repeat(20))).closed;

  await eventually(async () =>
    expect(await metrics(node)).toMatchObject({
      database_up: 1,
      sockets: 2,
      open_rooms: 1,
      rooms_created_total: 1,
      commands_total: 3,
      commit_seconds_count: 4,
      'errors_total{error="no-such-room"}': 1,
    }),
  );
  const stored = await bed.database.sql("SELECT * FROM rooms");
  expect(stored).toContain(room);
  for (const secret of [tokens.host, tokens.guest, "127.0.0.1"]) {
    expect(stored + JSON.stringify([host.received, guest.received])).not.toContain(secret);
  }

  for (const player of [host, guest]) player.socket.close();
  await eventually(async () =>
    expect(await metrics(node)).toMatchObject({ sockets: 0, open_rooms: 0 }),
  );
});

testOn("PostgreSQL", "a database that cannot be used stops the start", async (bed) => {
  const database = `${bed.database.location}_absent`;
  await expect(bed.node({ database })).rejects.toThrow();
  expect(bed.log).toMatch(/cannot keep rooms in postgresql:.*does not exist/);
  expect(bed.log).not.toContain(new URL(database).password);
});

test.sequential("rooms are kept in the user's data folder, unless --db says otherwise", async () => {
  const HOME = scratch({ "index.html": "The game" });
  const serve = ["serve", "--port", "0", "--site", HOME];
  for (const [XDG_DATA_HOME, folder] of [
    [join(HOME, "data"), "data"],
    ["", ".local/share"],
  ] as const) {
    const server = new Running(tictactoe, serve, { HOME, XDG_DATA_HOME });
    while (!(await server.nextLine()).startsWith("http://"));
    const file = join(HOME, folder, "tictactoe/rooms.db");
    expect(await server.stop("SIGTERM")).toMatchObject({ stdout: expect.stringContaining(file) });
    expect(existsSync(file)).toBe(true);
  }
  expect(await run([...serve, "--db", join(HOME, "index.html")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a database"),
  });
});
