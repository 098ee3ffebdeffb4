import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveGame } from "../../tools/harness/server";
import { test as base, expect } from "./game";
import { startNetwork } from "./network";

export const ROOMS_KEY = "tictactoe.rooms";

export const test = base.extend({
  /** Seats a host and a guest in a new room. The guest opens the link unless `site` says where. */
  meet: async ({ game, visit }, use) => {
    await use(async (query = "", { site, prepare } = {}) => {
      await game.open(query);
      const link = await game.makeRoom();
      const guest = await visit(site ? site + new URL(link).search : link, prepare);
      await guest.button("Join").click();
      await expect(game.status).toHaveText("Your turn");
      await expect(guest.status).toHaveText("Unicorn is thinking…");
      return { host: game, guest, link };
    });
  },
  /** Puts a network in front of the shared server. */
  throughNetwork: async ({ baseURL }, use) => {
    const networks = [];
    await use(async (options) => {
      networks.push(await startNetwork(baseURL, options));
      return networks.at(-1);
    });
    for (const network of networks) network.stop();
  },
  /** Starts a server of the test's own. Started again, it has the same rooms. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "rooms-"));
    let server = null;
    await use(async (...options) => {
      server = await serveGame({ database: join(folder, "rooms.db"), options });
      return server;
    });
    await server?.stop();
    rmSync(folder, { recursive: true });
  },
});

/** The buttons of the list that Online shows. */
export function listedRooms(game) {
  return game.page.getByRole("list", { name: "Your rooms" }).getByRole("button");
}

/** Goes back to the only room of this device, by way of the list. */
export async function returnToRoom(game) {
  await game.button("Online").click();
  await listedRooms(game).click();
}

/** Plays the cells by turns, the first player first. */
export async function playOut(cells, ...players) {
  for (const [index, cell] of cells.split(" ").entries()) await players[index % 2].play(cell);
}
