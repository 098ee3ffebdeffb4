// Covers: cmake/install.cmake packaging src/store/libpq_loader.cpp src/host/system_failure.cpp scripts/release.sh tools/site
//
// Each package, unpacked far from the checkout, holds the whole game.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Postgres } from "../../tools/harness/postgres";
import { Running, scratch } from "../programs/programs";
import { output, unpackTarball, version } from "./built";

const zip = resolve(`build/packages/tictactoe-${version}-site.zip`);
const deb = readdirSync("build/packages")
  .map((name) => resolve("build/packages", name))
  .find((path) => path.endsWith(".deb"));
const canMakeDeb = spawnSync("dpkg-shlibdeps", ["--version"]).status === 0;

/** Every file under a folder, by its name there. Latin-1 keeps any bytes as they are. */
function filesIn(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

async function expectWholeGame(prefix: string): Promise<void> {
  const links = scratch();
  symlinkSync(join(prefix, "bin/tictactoe"), join(links, "tictactoe"));
  const options = ["--port", "0", "--db", join(links, "rooms.db")];
  const server = new Running("tictactoe", ["serve", ...options], { PATH: links });
  expect(await server.nextLine()).toContain(join(prefix, "share/tictactoe/site"));
  let url = "";
  while (!url.startsWith("http://")) url = await server.nextLine();

  const site = filesIn("dist");
  expect(site.size).toBeGreaterThan(20);
  // The server answers this one itself.
  site.delete("api/v1/service.json");
  expect(await (await fetch(`${url}api/v1/service.json`)).json()).toMatchObject({ rooms: true });
  for (const [name, bytes] of site) {
    const response = await fetch(url + name, { headers: { "Accept-Encoding": "identity" } });
    expect(Buffer.from(await response.arrayBuffer()).toString("latin1") === bytes, name).toBe(true);
  }

  expect(output(links, join(prefix, "bin/pbrain-tictactoe"), "--version")).toContain(version);
  for (const page of ["README.md", "LICENSE", "licences.txt", "docs/hosting.md"]) {
    expect(existsSync(join(prefix, "share/doc/tictactoe", page)), page).toBe(true);
  }
}

test("cmake --install installs the whole game, under any prefix", async () => {
  const prefix = join(scratch(), "my games");
  output(".", "cmake", "--install", "build/native", "--prefix", prefix);
  await expectWholeGame(prefix);
});

test("the tarball runs where it is unpacked, even beside another site", async () => {
  await expectWholeGame(unpackTarball({ "dist/index.html": "another site" }));
});

test.each(["tictactoe", "pbrain-tictactoe"])("the tarball's %s needs only the runtimes", (name) => {
  const needed = output(unpackTarball(), "ldd", `bin/${name}`).match(/lib[\w+]+(?=\.so\S* =>)/g);
  expect(needed?.sort()).toEqual(["libc", "libgcc_s", "libm", "libstdc++"]);
});

test("the tarball's server loads libpq only for PostgreSQL, and says if it cannot", async () => {
  const cluster = await Postgres.create();
  onTestFinished(() => cluster.remove());
  const program = join(unpackTarball(), "bin/tictactoe");
  const serve = ["serve", "--port", "0", "--db", cluster.url];

  const broken = { LD_LIBRARY_PATH: scratch({ "libpq.so.5": "not a library" }) };
  expect(await new Running(program, serve, broken).finish()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("install the package libpq5"),
  });

  const server = new Running(program, serve);
  let url = "";
  while (!url.startsWith("http://")) url = await server.nextLine();
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  expect(await server.stop("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
});

test("the man page names every command", () => {
  const prefix = unpackTarball();
  const commands = output(prefix, "bin/tictactoe", "--help").match(/(?<=^ {2})[a-z]+/gm);
  const page = output(prefix, "zcat", "share/man/man1/tictactoe.1.gz");
  expect(page.match(/(?<=^\.TP\n\.B )[a-z]+$/gm)).toEqual(commands);
});

test.runIf(canMakeDeb)("lintian has no error or warning for the .deb", () => {
  const { status, stdout } = spawnSync("lintian", ["--fail-on=error,warning", `${deb}`]);
  expect({ status, stdout: `${stdout}` }).toEqual({ status: 0, stdout: "" });
});

test.runIf(canMakeDeb)("the .deb holds the whole game, and names its libraries", async () => {
  const folder = scratch();
  output(folder, "dpkg-deb", "--extract", `${deb}`, ".");
  await expectWholeGame(join(folder, "usr"));
  const depends = output(folder, "dpkg-deb", "--field", `${deb}`, "Depends");
  for (const library of ["libbrotli", "libpq", "libsqlite", "libssl", "libstdc++"]) {
    expect(depends).toContain(library);
  }
});

// This needs the optimised program: the sanitizers cannot start under such a limit.
test.each([60_000, 45_000])("under `ulimit -v %i` the server names the cause", async (limit) => {
  const limits = [`--as=${limit * 1024}`, `--stack=${16 * 2 ** 20}`];
  const serve = ["serve", "--port", "0", "--db", join(scratch(), "rooms.db")];
  const server = new Running("prlimit", [...limits, "build/bin/tictactoe", ...serve]);
  expect(await server.finish()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`there is not enough memory (\`ulimit -v\` is ${limit})`),
  });
});

test("the zip holds the site and nothing else", () => {
  const folder = scratch();
  output(folder, "cmake", "-E", "tar", "xf", zip);
  expect(filesIn(folder)).toEqual(filesIn("dist"));
});
