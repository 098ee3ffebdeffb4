// Records a release: sends an earlier recording's requests to a build, and writes the answers.
//
//     npx tsx tests/releases/record.ts BIN_FOLDER FROM_RELEASE NEW_RELEASE

import { mkdirSync, writeFileSync } from "node:fs";
import {
  converse,
  fetchRoute,
  flagsOf,
  RELEASES,
  recordingOf,
  runCommand,
  withServer,
} from "./replay";

const [bin, from, to] = process.argv.slice(2);

async function record(name: string, ask) {
  const lines = [];
  for (const { request } of recordingOf(from, name)) {
    lines.push(JSON.stringify({ request, answer: await ask(request) }));
  }
  writeFileSync(`${RELEASES}/${to}/${name}.json`, `[\n${lines.join(",\n")}\n]\n`, { flag: "wx" });
}

mkdirSync(`${RELEASES}/${to}`, { recursive: true });
await record("commands", (request) => runCommand(bin, request));
await record("flags", (request) => flagsOf(bin, request));
await withServer(bin, async (url) => {
  await record("routes", (request) => fetchRoute(url, request));
  await record("sockets", (request) => converse(url, request));
});
