// Covers: src/cli/serve_command.cpp
//
// A PostgreSQL URL that names several hosts.

import { expect } from "vitest";
import { Postgres, psql } from "../../tools/harness/postgres";
import { DatabaseProxy } from "./database-proxy";
import { eventually, health, movesSeenBy, play, type TestBed, testOn } from "./test-bed";

/** The last URL, with the hosts of all. */
function withHosts(...urls: string[]): string {
  const hosts = urls.map((url) => new URL(url).host);
  return String(urls.at(-1)).replace(String(hosts.at(-1)), hosts.join(","));
}

async function proxyOf(bed: TestBed): Promise<DatabaseProxy> {
  const proxy = await DatabaseProxy.to(bed.database.location);
  bed.defer(() => proxy.close());
  return proxy;
}

testOn(
  "PostgreSQL",
  "a host that hangs is passed over, during play and at the start",
  async (bed) => {
    const first = await proxyOf(bed);
    const database = withHosts(first.url, bed.database.location);
    const node = await bed.node({ database });
    const { room, host, guest, tokens } = await bed.seatedRoom(node);
    await play(host, guest, "b2");

    first.freeze();
    await host.closed;
    await eventually(async () => expect(await health(node)).toBe(200));
    const later = await bed.node({ database });
    const hostAgain = await bed.open(node, room, tokens.host);
    await play(await bed.open(later, room, tokens.guest), hostAgain, "a1");
    expect(movesSeenBy(hostAgain)).toBe("b2 a1");
  },
);

testOn("PostgreSQL", "a standby is passed over, unless the URL says otherwise", async (bed) => {
  const standby = await Postgres.create();
  bed.defer(() => standby.remove());
  const primary = new URL(bed.database.location);
  await psql(standby.url, `CREATE DATABASE ${primary.pathname.slice(1)}`);
  await psql(standby.url, `ALTER USER tictactoe PASSWORD '${primary.password}'`);
  await standby.crash();
  await standby.run("touch", "data/standby.signal");
  await standby.start();

  const database = withHosts(standby.url, primary.href);
  const { host, guest } = await bed.seatedRoom(await bed.node({ database }));
  await play(host, guest, "b2");
  await expect(bed.node({ database: `${database}?target_session_attrs=any` })).rejects.toThrow();
  expect(bed.log).toContain("read-only transaction");
});

testOn("PostgreSQL", "if no host will do, the error of each is given", async (bed) => {
  const hung = await proxyOf(bed);
  hung.freeze();
  const database = `${withHosts(hung.url, bed.database.location)}_absent?connect_timeout=3`;
  await expect(bed.node({ database })).rejects.toThrow();
  const [first, second] = [hung.url, bed.database.location].map((url) => new URL(url).port);
  expect(bed.log).toMatch(
    new RegExp(`port ${first} failed: no answer in 3 seconds; .*port ${second} .*does not exist`),
  );
  expect(bed.log).not.toContain(new URL(hung.url).password);
});
