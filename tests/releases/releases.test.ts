// Covers: src/cli src/gomocup tests/data/releases
//
// A program written against a release keeps working. The recordings are never changed: where a
// release gave a wrong or unclear answer, the right one is in corrections.ts.

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CORRECTIONS } from "./corrections";
import {
  converse,
  fetchRoute,
  flagsOf,
  RELEASES,
  recordingOf,
  runCommand,
  withServer,
} from "./replay";

const BIN = process.env.TICTACTOE_BIN ?? "build/check/bin";

/** Measurements and counters. A program may rely on their being numbers, but not on which. */
const VARYING = /^(nodes|ms|\w+_ms|slowest_line|left|revision)$/;

/** Compared by toMatchObject, so objects may gain fields, while lists and texts stay as they are. */
function promised(answer) {
  return JSON.parse(JSON.stringify(answer), (key, value) =>
    VARYING.test(key) && typeof value === "number" ? expect.any(Number) : value,
  );
}

describe.each(readdirSync(RELEASES))("release %s", (release) => {
  test.for(recordingOf(release, "commands"))("$request.run", ({ request, answer }) => {
    const correction = CORRECTIONS[request.run];
    expect(runCommand(BIN, request)).toMatchObject(promised({ ...answer, ...correction }));
  });

  test.for(recordingOf(release, "flags"))(
    "$request.command keeps its flags and their defaults",
    ({ request, answer }) => {
      expect(flagsOf(BIN, request).flags).toEqual(expect.arrayContaining(answer.flags));
    },
  );

  test("the server keeps its routes and metrics", () =>
    withServer(BIN, async (url) => {
      for (const { request, answer } of recordingOf(release, "routes")) {
        const metrics = answer.metrics && { metrics: expect.arrayContaining(answer.metrics) };
        expect(await fetchRoute(url, request), request.path).toMatchObject({
          ...answer,
          ...metrics,
        });
      }
    }));

  test.for(recordingOf(release, "sockets"))("sockets: $request.name", ({ request, answer }) =>
    withServer(BIN, async (url) => {
      expect(await converse(url, request)).toMatchObject(promised(answer));
    }),
  );
});
