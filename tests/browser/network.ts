import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";

/**
 * A school's network in front of a real server: plain HTTP, a sub-path, and sockets that can fail.
 * With `hidesHost` it is a proxy set up wrongly, so the server takes the page for another site's.
 */
export async function startNetwork(serverUrl, { hidesHost = false } = {}) {
  const prefix = "/games/noughts";
  const { hostname, port, host } = new URL(serverUrl);
  const links = new Set();
  let isDown = false;
  /** What requests to the game's API meet: "cut", "silence" or "404". */
  let apiFault = null;

  const passed = ({ url, headers }) => ({
    path: url.slice(prefix.length),
    headers: hidesHost ? { ...headers, host } : headers,
  });
  const proxy = createServer((request, response) => {
    const fault = request.url.includes("/api/") && apiFault;
    if (isDown || fault === "cut") return response.destroy();
    if (fault === "404") return response.writeHead(404).end("404 page not found");
    if (fault === "silence") return;
    forward({ hostname, port, ...passed(request) }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    })
      .on("error", () => response.destroy())
      .end();
  });
  proxy.on("upgrade", (request, near) => {
    near.on("error", () => near.destroy());
    if (apiFault === "silence") return;
    if (isDown || apiFault) return near.destroy();
    const { path, headers } = passed(request);
    const far = connect(port, hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.pipe(far).pipe(near);
    const link = { near, far };
    links.add(link);
    for (const end of [near, far]) end.on("error", () => cut(link));
  });
  const cut = (link) => {
    link.near.destroy();
    link.far.destroy();
    links.delete(link);
  };

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const network = {
    url: `http://school.test:${proxy.address().port}${prefix}/`,
    /** Open sockets still carry what the page sends, but no answer, and nobody is told. */
    loseAnswers() {
      for (const { near, far } of links) far.unpipe(near).resume();
    },
    fail() {
      isDown = true;
      links.forEach(cut);
    },
    /** The site's files still load, as they would from the browser's cache. */
    failApi(fault = "cut") {
      apiFault = fault;
      if (fault !== "silence") return links.forEach(cut);
      for (const { near, far } of links) {
        far.unpipe(near).resume();
        near.unpipe(far).resume();
        near.on("end", () => near.end());
      }
    },
    mend() {
      isDown = false;
      apiFault = null;
    },
    stop() {
      network.fail();
      proxy.close();
      proxy.closeAllConnections();
    },
  };
  return network;
}
