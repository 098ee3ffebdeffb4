// A real nginx that ends TLS, configured as the manual says.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { freePort } from "../../tools/harness/postgres";
import type { Site, TestBed } from "./test-bed";

/** The proxy may take a moment more to listen. `ca` is its certificate. */
export async function behindNginx(bed: TestBed, node: Site): Promise<Site & { ca: Buffer }> {
  const cwd = bed.folder;
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem
    -out certificate.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  execFileSync("openssl", request.split(/\s+/), { cwd, stdio: "pipe" });

  const location = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"))?.[1] ?? "";
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const port = await freePort();
  writeFileSync(
    join(cwd, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        ${location.replace("http://127.0.0.1:8080/", node.url)}
      }
    }`,
  );

  const PATH = [process.env.PATH, "/usr/sbin", resolve("build/nginx/usr/sbin")].join(delimiter);
  const nginx = spawn("nginx", ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(nginx, "exit");
  bed.defer(() => nginx.kill() && ended);
  const path = /location (\S+)/.exec(location)?.[1];
  return {
    url: `https://127.0.0.1:${port}${path}`,
    ca: readFileSync(join(cwd, "certificate.pem")),
  };
}
