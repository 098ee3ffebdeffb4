import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

// As on many simple hosts, WebAssembly and fonts have no type of their own here.
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function builtSite() {
  const names = readdirSync("dist", { recursive: true });
  const files = names.filter((name) => statSync(join("dist", name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join("dist", name))]));
}

/** The site as a later build would leave it: the scripts renamed, and the old ones gone. */
export function laterVersion(site) {
  const scripts = [...site.keys()].flatMap((name) => /^assets\/(.*)\.js$/.exec(name)?.[1] ?? []);
  const rename = (text) =>
    scripts.reduce((renamed, name) => renamed.replaceAll(`${name}.js`, `${name}-later.js`), text);
  const later = new Map();
  for (const [name, bytes] of site) {
    later.set(rename(name), /\.(html|js)$/.test(name) ? rename(String(bytes)) : bytes);
  }
  const edit = (name, from, to) => later.set(name, later.get(name).replace(from, to));
  edit("index.html", "<html ", '<html data-version="later" ');
  edit("service-worker.js", /("revision":")\w+(","url":"index.html")/, "$1later$2");
  return later;
}

/** Serves `host.files` under a sub-path, with nothing of `tictactoe serve` about it. */
export async function startStaticHost(name) {
  const prefix = "/games/noughts/";
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const file = path.startsWith(prefix) ? path.slice(prefix.length) || "index.html" : "";
    const body = host.files.get(file);
    if (!body && host.fallback) {
      response.writeHead(host.fallback.status, { "content-type": "text/html" });
      return response.end(host.fallback.body);
    }
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "cache-control": "no-store",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    files: builtSite(),
    /** The status and body for any path that has no file, in place of a bare 404. */
    fallback: null,
    url: `http://${name}:${server.address().port}${prefix}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
