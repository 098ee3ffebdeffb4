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

  const passed = ({ url, headers }) => ({
    path: url.slice(prefix.length),
    headers: hidesHost ? { ...headers, host } : headers,
  });
  const proxy = createServer((request, response) => {
    if (isDown) return response.destroy();
    forward({ hostname, port, ...passed(request) }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    })
      .on("error", () => response.destroy())
      .end();
  });
  proxy.on("upgrade", (request, near) => {
    if (isDown) return near.destroy();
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
    mend() {
      isDown = false;
    },
    stop() {
      network.fail();
      proxy.close();
      proxy.closeAllConnections();
    },
  };
  return network;
}
