// Covers: web/shell/app/link-parameters.ts tests/data/releases
//
// A link that somebody made for a release still does what it did.

import { readdirSync } from "node:fs";
import { RELEASES, recordingOf } from "../releases/replay";
import { expect, MATCH_KEY, PREFERENCES_KEY, test } from "./game";

async function effectOfLink(game) {
  const stored = await game.stored();
  return {
    cells: await game.board.getByRole("button").count(),
    address: new URL(game.page.url()).search,
    heading: await game.page.getByRole("heading", { level: 1 }).textContent(),
    settings: JSON.parse(stored[MATCH_KEY] ?? "{}").settings,
    preferences: JSON.parse(stored[PREFERENCES_KEY] ?? "{}"),
  };
}

for (const release of readdirSync(RELEASES)) {
  for (const { request, answer } of recordingOf(release, "links")) {
    test(`release ${release}: ${request}`, async ({ game }) => {
      await game.open(request.slice(1));
      await expect.poll(() => effectOfLink(game)).toMatchObject(answer);
    });
  }
}
