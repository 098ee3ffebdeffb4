// Covers: src/cli/serve_command.cpp

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  copyFileSync,
  mkdirSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Running, run, scratch, tictactoe } from "./programs";

const page = `<!doctype html>${"<p>Tic-tac-toe</p>".repeat(100)}`;

/** Starts a server on a free port of loopback. */
async function start(program: string, args: string[]) {
  const server = new Running(program, ["serve", "--port", "0", ...args], {
    XDG_DATA_HOME: scratch(),
  });
  let address = "";
  while (!address.startsWith("http://")) address = await server.nextLine();
  const [host, port] = ["127.0.0.1", Number(new URL(address).port)];

  /** Sends the path exactly as given, which `fetch` would not. */
  async function get(path: string, headers: Record<string, string> = {}, method = "GET") {
    const sent = request({ host, port, path, headers, method, agent: false }).end();
    const reply: IncomingMessage = (await once(sent, "response"))[0];
    return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
  }

  function open(bytes: string) {
    const socket = connect(port, host).on("error", () => {});
    onTestFinished(() => void socket.destroy());
    socket.write(bytes);
    return socket;
  }

  return { server, address, port, get, open };
}

/** Serves the folder `site` of a scratch folder with these files. */
async function serve(files: Record<string, string | Buffer> = {}, options: string[] = []) {
  const root = scratch({ "site/index.html": page, ...files });
  const site = join(root, "site");
  return { root, site, ...(await start(tictactoe, ["--site", site, ...options])) };
}

/** The server does not cache a file that changed in the last 20 milliseconds. */
const untilCacheable = (path: string) =>
  vi.waitUntil(() => Date.now() - statSync(path).ctimeMs > 20, { interval: 10 });

describe("files", () => {
  test("each has its content type", async () => {
    const types = {
      "a.html": "text/html; charset=utf-8",
      "a.js": "text/javascript; charset=utf-8",
      "a.css": "text/css; charset=utf-8",
      "a.wasm": "application/wasm",
      "a.webmanifest": "application/manifest+json",
      "a.woff2": "font/woff2",
      "a.svg": "image/svg+xml",
      "a.PNG": "image/png",
      a: "application/octet-stream",
    };
    const { get } = await serve(
      Object.fromEntries(Object.keys(types).map((name) => [`site/${name}`, ""])),
    );
    for (const [name, type] of Object.entries(types)) {
      expect(await get(`/${name}`)).toMatchObject({
        status: 200,
        headers: { "content-type": type },
      });
    }
  });

  test("they are compressed as the browser asks, where that helps", async () => {
    const { get } = await serve({ "site/a.woff2": page, "site/tiny.js": "1" });
    for (const [accepted, encoding, decode] of [
      ["gzip, deflate, br", "br", brotliDecompressSync],
      ["gzip, deflate", "gzip", gunzipSync],
    ] as const) {
      const { headers, body } = await get("/?level=hard", { "accept-encoding": accepted });
      expect(headers).toMatchObject({
        "content-encoding": encoding,
        vary: "Accept-Encoding, User-Agent",
      });
      expect(decode(body).toString()).toBe(page);
      for (const path of ["/a.woff2", "/tiny.js"]) {
        expect((await get(path, { "accept-encoding": accepted })).headers).not.toHaveProperty(
          "content-encoding",
        );
      }
    }
    expect((await get("/")).body.toString()).toBe(page);
  });

  test("hashed ones are cached for good, and the rest are checked each time", async () => {
    const { get } = await serve({ "site/assets/page-1a2b.js": "", "site/sw.js": "" });
    const caching = async (path: string) => (await get(path)).headers["cache-control"];
    expect(await caching("/assets/page-1a2b.js")).toBe("public, max-age=31536000, immutable");
    expect(await caching("/assets/missing.js")).toBe("no-store");
    expect(await caching("/sw.js")).toBe("no-cache");
    expect(await caching("/")).toBe("no-cache");
  });

  test("an ETag saves the download, for its own encoding only", async () => {
    const { get } = await serve();
    const etag = String((await get("/")).headers.etag);
    for (const known of [etag, `"other", W/${etag}`, "*"]) {
      expect(await get("/", { "if-none-match": known })).toMatchObject({
        status: 304,
        headers: { etag, "cache-control": "no-cache" },
      });
    }
    expect((await get("/", { "if-none-match": etag, "accept-encoding": "br" })).status).toBe(200);
  });

  test("a rebuilt site is served at once, even with the same sizes and dates", async () => {
    const { root, site, get } = await serve({ "next/index.html": page.toLowerCase() });
    const index = join(site, "index.html");
    const shown = async () =>
      gunzipSync((await get("/", { "accept-encoding": "gzip" })).body).toString();
    utimesSync(index, 1000, 1000);
    await untilCacheable(index);
    expect(await shown()).toBe(page);

    writeFileSync(index, page.toUpperCase());
    utimesSync(index, 1000, 1000);
    expect(await shown()).toBe(page.toUpperCase());

    renameSync(site, join(root, "old"));
    expect((await get("/")).status).toBe(404);
    renameSync(join(root, "next"), site);
    expect(await shown()).toBe(page.toLowerCase());
  });

  test("nothing outside the site, or hidden in it, is served", async () => {
    const { root, site, get } = await serve({
      "outside.txt": "",
      "site-2/a.txt": "",
      "site/.hidden": "",
      "site/assets/a.js": "",
    });
    symlinkSync("../outside.txt", join(site, "link.txt"));
    symlinkSync("../site-2", join(site, "neighbour"));
    symlinkSync("index.html", join(site, "inside.html"));
    for (const path of [
      "/../outside.txt",
      "/assets/%2e%2e/%2E%2E/outside.txt",
      "/..%2foutside.txt",
      `/${root}/outside.txt`,
      "/link.txt",
      "/neighbour/a.txt",
      "/.hidden",
      "/assets",
      "/assets/",
      "/index.html%00",
      `/${"a".repeat(9000)}`,
    ]) {
      expect((await get(path)).status, path).toBe(404);
    }
    expect((await get("/inside.html")).status).toBe(200);
  });

  test("one over the size limit is refused, with the cause in the log", async () => {
    const { site, get, server } = await serve({ "site/film": "" });
    truncateSync(join(site, "film"), 2 ** 25 + 1);
    expect((await get("/film")).status).toBe(500);
    expect((await server.stop("SIGTERM")).stderr).toContain("film: a file may take at most");
  });
});

describe("HTTP", () => {
  test("every reply carries the strict policy", async () => {
    const { get } = await serve();
    for (const { headers } of [await get("/"), await get("/missing")]) {
      const policy = String(headers["content-security-policy"]).split("; ");
      expect(policy).toEqual(
        expect.arrayContaining([
          "default-src 'self'",
          "script-src 'self' 'wasm-unsafe-eval'",
          "style-src 'self'",
          "img-src 'self' data:",
          "connect-src 'self'",
          "worker-src 'self'",
        ]),
      );
      expect(headers).toMatchObject({
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
      });
      expect(headers.date).toMatch(/^\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT$/);
    }
  });

  test("only Safari 15's engine, which needs it for WebAssembly, may evaluate text", async () => {
    const { get } = await serve({ "site/worker.js": "1" });
    const webKit = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
    const mac = "Macintosh; Intel Mac OS X 10_15_7";
    for (const [browser, keyword] of [
      [`(${mac}) ${webKit} Version/15.4 Safari/605.1.15`, "unsafe-eval"],
      [`(iPad; CPU OS 15_7 like Mac OS X) ${webKit} CriOS/125.0 Mobile/15E148`, "unsafe-eval"],
      [`(${mac}) ${webKit} Version/16.0 Safari/605.1.15`, "wasm-unsafe-eval"],
      [`(${mac}) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36`, "wasm-unsafe-eval"],
    ]) {
      for (const path of ["/", "/worker.js"]) {
        const { headers } = await get(path, { "user-agent": `Mozilla/5.0 ${browser}` });
        expect(headers["content-security-policy"]).toContain(`script-src 'self' '${keyword}';`);
        expect(headers.vary).toContain("User-Agent");
      }
    }
  });

  test("HEAD gives the length but no body, and the connection stays open", async () => {
    const { open } = await serve();
    const replies = await text(
      open(
        "HEAD / HTTP/1.1\r\nHost: a\r\n\r\nGET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n",
      ),
    );
    const [head, headOfGet, body] = replies.split("\r\n\r\n");
    expect(head).toContain(`Content-Length: ${page.length}`);
    expect(headOfGet).toMatch(/^HTTP\/1.1 200 OK/);
    expect(body).toBe(page);
  });

  test("HAProxy's health check, OPTIONS in HTTP/1.0, gets 200", async () => {
    const { open, get } = await serve();
    expect(await text(open("OPTIONS /healthz HTTP/1.0\r\n\r\n"))).toMatch(/^HTTP\/1.1 200/);
    expect((await get("/", {}, "OPTIONS")).status).toBe(405);
  });

  test("characters that browsers leave unescaped are accepted", async () => {
    const { get } = await serve({ "site/a[1]|^+.txt": "found" });
    for (const query of ["a=|^[]{}`\\", "name=100%", "game=3x3/3+b2?%zz"]) {
      expect((await get(`/?${query}`)).body.toString(), query).toBe(page);
    }
    expect((await get("/a[1]|^+.txt")).body.toString()).toBe("found");
  });

  test("a bad request gets its cause, and the server goes on", async () => {
    const { open, get } = await serve();
    expect(await text(open("hello\r\n\r\n"))).toMatch(/^HTTP\/1.1 400/);
    expect(await text(open(`GET / HTTP/1.1\r\nCookie: ${"a".repeat(100_000)}`))).toMatch(
      /^HTTP\/1.1 431.*at most 32768 bytes/s,
    );
    expect(await text(open("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello"))).toMatch(
      /^HTTP\/1.1 405.*Allow: GET, HEAD/s,
    );
    expect((await get("/", { cookie: "a".repeat(20_000) })).status).toBe(200);
  });

  test("a client that is silent, or never finishes its request, is dropped", async () => {
    const { open } = await serve({}, ["--idle-limit", "100"]);
    expect(await text(open(""))).toBe("");

    const slow = open("GET / HTTP/1.1\r\nSlow: ").resume();
    await vi.waitUntil(
      () => {
        slow.write("z");
        return slow.closed;
      },
      { interval: 20, timeout: 4000 },
    );
  });

  test("nobody waits for a slow compression or a stalled client", async () => {
    const script = randomBytes(300_000).toString("hex");
    const { site, open, get } = await serve({
      "site/big.js": script,
      "site/big.png": Buffer.alloc(2e7),
    });
    await untilCacheable(join(site, "big.js"));
    open("GET / HT");
    open("GET /big.png HTTP/1.1\r\n\r\n").pause();

    const downloads = Array.from({ length: 30 }, () => get("/big.js", { "accept-encoding": "br" }));
    const small = get("/", { "accept-encoding": "br" });
    expect(await Promise.race([...downloads, small])).toBe(await small);
    for (const { body } of await Promise.all(downloads)) {
      expect(brotliDecompressSync(body).toString() === script).toBe(true);
    }
  });
});

describe("the program", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
    "stops cleanly on %s, in the middle of work",
    async (signal) => {
      const { server, address, open, get } = await serve({
        "site/big.js": randomBytes(100_000).toString("hex"),
      });
      expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
      open("GET / HT");
      open("GET /big.js HTTP/1.1\r\nAccept-Encoding: br\r\n\r\n");
      await get("/");
      expect(await server.stop(signal)).toEqual({
        status: 0,
        stdout: expect.stringMatching(new RegExp(`\n${address}\n$`)),
        stderr: "",
      });
    },
  );

  test("a port in use gets one clear message", async () => {
    const { site, port } = await serve();
    expect(await run(["serve", "--site", site, "--port", String(port)])).toEqual({
      status: 1,
      stdout: "",
      stderr: `tictactoe: port ${port} is in use: stop the program that has it, or choose another with --port\n`,
    });
  });

  /** A copy of the program in `build/bin` of a scratch folder with these files. */
  function programAmong(files: Record<string, string>): string {
    const bin = join(scratch(files), "build/bin");
    mkdirSync(bin, { recursive: true });
    copyFileSync(tictactoe, join(bin, "tictactoe"));
    return join(bin, "tictactoe");
  }

  test.each(["dist", "build/share/tictactoe/site"])("finds the site in %s", async (folder) => {
    const { get } = await start(programAmong({ [`${folder}/index.html`]: folder }), []);
    expect((await get("/")).body.toString()).toBe(folder);
  });

  test("says what to do when there is no site", async () => {
    const { status, stderr } = await new Running(programAmong({}), ["serve"]).finish();
    expect(status).toBe(1);
    expect(stderr).toMatch(/no site in .*dist or .*\.\/run build.*--site/);
  });
});
