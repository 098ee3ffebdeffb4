// Plays a release's recorded requests to a build, and gives back what it answers. The same
// functions record a release (record.ts) and hold later builds to it (releases.test.ts).

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { RoomClient } from "../../tools/harness/room-client";
import { serveGame } from "../../tools/harness/server";

export const RELEASES = "tests/data/releases";

export function recordingOf(release: string, name: string) {
  return JSON.parse(readFileSync(`${RELEASES}/${release}/${name}.json`, "utf8"));
}

/** A line of JSON is kept as its value, so that a later release may add fields to it. */
function linesOf(text: string) {
  const lines = text.replace(/\n$/, "").split("\n");
  return text ? lines.map((line) => (line.startsWith("{") ? JSON.parse(line) : line)) : [];
}

/** `run` is a command line, and `files` are in its folder, each byte as one Latin-1 character. */
export function runCommand(bin: string, { run, input = "", files = {} }) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(folder, name), bytes, "latin1");
  }
  const [program, ...args] = run.split(" ");
  const { status, stdout, stderr } = spawnSync(resolve(bin, program), args, {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  const written = readdirSync(folder)
    .filter((name) => !(name in files))
    .map((name) => [name, linesOf(readFileSync(join(folder, name), "utf8"))]);
  rmSync(folder, { recursive: true });
  return { status, stdout: linesOf(stdout), stderr: linesOf(stderr), written };
}

/** CLI11 2.1 writes a default as `--time MS=1000`, and 2.5 as `--time MS [1000]`. */
const HELP_LINE = /^ {2,10}(?:-\w, *)?(--[\w-]+)(?: [^\s=]+(?:=(\S+)| \[(\S+)\]))?/;

/** The flags that a command's help lists, each with its default if it shows one. */
export function flagsOf(bin: string, { command }) {
  const { stdout } = runCommand(bin, { run: `${command} --help` });
  const flags = stdout.flatMap((line) => {
    const [, flag, older, newer] = HELP_LINE.exec(line) ?? [];
    const preset = older ?? newer;
    return flag ? [preset ? `${flag}=${preset}` : flag] : [];
  });
  return { flags };
}

export async function withServer(bin: string, use) {
  const site = mkdtempSync(join(tmpdir(), "tictactoe-"));
  writeFileSync(join(site, "index.html"), "<!doctype html>");
  const server = await serveGame({ program: join(bin, "tictactoe"), options: ["--site", site] });
  try {
    return await use(server.url);
  } finally {
    await server.stop();
    rmSync(site, { recursive: true });
  }
}

export async function fetchRoute(url: string, { method = "GET", path }) {
  const response = await fetch(url + path, { method });
  const answer = { status: response.status, type: response.headers.get("content-type") };
  const text = await response.text();
  if (path === "metrics") return { ...answer, metrics: text.match(/(?<=^# TYPE ).*/gm) };
  return response.ok ? { ...answer, body: linesOf(text) } : { status: answer.status };
}

/**
 * Sends each step's message from the socket that `from` names, and gives what every socket heard
 * because of it. Of several `room` messages in a step only the last counts, as it does for a page.
 */
export async function converse(url: string, { steps }) {
  const clients = new Map();
  const heard = [];
  for (const { from, send } of steps) {
    if (!clients.has(from)) clients.set(from, await RoomClient.connect(url));
    const sender = clients.get(from);
    const isAnswer = ({ type }) => send.type !== "command" || type !== "room";
    const answer = await sender.ask(send, isAnswer);
    const step = { from, send };
    if (answer.type === "error" && answer.error !== "bad-message") {
      step.closed = await sender.closed;
      clients.delete(from);
    }
    if (answer.type !== "room") step.answer = answer;

    // This refused command is answered in its turn, so the views of the step have come by then.
    const entered = [...clients].filter(([, client]) => client.rooms.length > 0);
    for (const [, client] of entered) await client.command({ type: "undo" });
    step.rooms = Object.fromEntries(entered.map(([name, client]) => [name, client.latest]));
    heard.push(step);
  }
  for (const client of clients.values()) client.socket.close();
  return { steps: heard };
}
