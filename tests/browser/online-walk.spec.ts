// Covers: web/features/online web/state/rooms src/room src/online
//
// Two players and a watcher play, leave, reload and lose their networks at random, on a five-second
// clock. What each page showed is compared with what the server told a socket of the test's own.
// The seed fixes the choices but not the timing. TICTACTOE_RUNS and TICTACTOE_SEED ask for more walks.

import { setTimeout } from "node:timers/promises";
import { FREE_CELL } from "../../tools/harness/free-cell";
import { RoomClient } from "../../tools/harness/room-client";
import { seededRandom, testSeeds } from "../../tools/harness/seeds";
import { expect } from "./game";
import { listedRooms, test } from "./rooms";

const ROUNDS = 3;
const STEPS_IN_A_ROUND = 20;

test.use({ expectedErrors: /WebSocket connection|Failed to load resource/ });

/** Games are numbered by how many were finished before them. */
const gameOf = ({ seats, draws, over }) => seats.one.wins + seats.two.wins + draws - Number(over);

/** Runs in the page, and reports each unfinished game and each refusal that a person could see. */
function reportSights() {
  const look = () => {
    if (document.hidden || !document.body) return;
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((it) => it.textContent);
    const counts = texts(".card-wins, .draws").map((text) => Number(/\d+/.exec(text)?.[0] ?? 0));
    const game = texts("button").includes("Resign") ? counts.reduce((a, b) => a + b, 0) : undefined;
    const isTold = texts("[role=alert]").some((text) => text.includes("was not played"));
    window.report({ game, isTold, at: Date.now() });
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  document.addEventListener("visibilitychange", look, true);
}

class Person {
  /** When each game was first on the screen. */
  sawAt = new Map();
  toldAt = 0;
  /** The moves that the page took since the last check. */
  moves = [];
  isHidden = false;

  constructor(seat, network) {
    this.seat = seat;
    this.network = network;
  }

  async arrive(visit, query) {
    this.game = await visit(this.network.url + query, async (page) => {
      await page.exposeFunction("report", ({ game, isTold, at }) => {
        if (game !== undefined && !this.sawAt.has(game)) this.sawAt.set(game, at);
        if (isTold) this.toldAt = at;
      });
      await page.addInitScript(reportSights);
    });
  }

  async setHidden(isHidden) {
    if (isHidden !== this.isHidden) await this.game.setHidden(isHidden);
    this.isHidden = isHidden;
  }

  /** Taps the first of these buttons that is there. Other people may take it away at any moment. */
  async tap(...names) {
    await this.setHidden(false);
    return this.game.page.evaluate((wanted) => {
      const buttons = [...document.querySelectorAll("button:not([aria-disabled])")];
      const button = buttons.find(({ textContent }) => wanted.includes(textContent));
      button?.click();
      return Boolean(button);
    }, names);
  }

  /** Plays a cell if the page allows it, and otherwise does what gets a game going. */
  async play(choice) {
    if (await this.tap("Play again", "Go to the room")) return;
    if (!this.game.page.url().includes("room=")) return;
    const cell = await this.game.page.evaluate(
      ([selector, index]) => {
        const free = document.querySelectorAll(selector);
        const button = free[index % free.length];
        const name = button?.getAttribute("aria-label").split(",")[0];
        button?.click();
        return name;
      },
      [FREE_CELL, choice],
    );
    if (cell) this.moves.push({ cell, game: Math.max(...this.sawAt.keys()), at: Date.now() });
    else await this.tap("Start");
  }

  async reload() {
    await this.game.page.reload();
    await this.game.button("Online").waitFor();
    this.isHidden = false;
  }

  /** From a fresh page, by Online. Only a game that has ended may need its link. */
  async comeBack(room, hasEnded) {
    const { game, network } = this;
    network.mend();
    this.isHidden = false;
    // Going to the address that a page already has would only reload it, in Review perhaps.
    await game.page.goto("about:blank");
    await game.page.goto(network.url);
    if (!hasEnded()) await game.button("Online").click();
    // If the game ended just as Online was tapped, an empty room was made, and is listed from then on.
    const listed = listedRooms(game).filter({ hasNotText: "Waiting for a friend" });
    const enter = () => listed.evaluateAll(([button]) => Boolean(button) && !button.click());
    await expect
      .poll(async () => hasEnded() || (await enter()), "Online lists the room")
      .toBe(true);
    if (hasEnded()) await game.page.goto(`${network.url}?room=${room}`);
    await expect(game.page).toHaveURL(new RegExp(room));
    await expect(game.board).toBeVisible();
  }
}

const MISHAPS = [
  (person) => person.reload(),
  (person) => person.setHidden(true),
  (person) => person.tap("Roboto"),
  (person) => person.tap("Review"),
  (person) => person.network.failApi("cut"),
  (person) => person.network.failApi("silence"),
  (person) => person.network.failApi("404"),
  (person) => person.network.mend(),
  // Long enough for a turn to run out.
  () => setTimeout(5200),
];

for (const seed of testSeeds(1)) {
  test(`nobody loses unseen, no move vanishes and nobody is stranded: seed ${seed}`, async ({
    baseURL,
    throughNetwork,
    visit,
  }) => {
    test.slow();
    const random = seededRandom(`online walk ${seed}`);
    const people = [];
    for (const seat of ["one", "two", null]) people.push(new Person(seat, await throughNetwork()));
    const [host, guest, watcher] = people;
    const players = [host, guest];

    await host.arrive(visit, "?clock=5");
    const room = new URL(await host.game.makeRoom()).searchParams.get("room");
    const server = await RoomClient.connect(baseURL);
    await server.enter({ type: "open", room });
    const history = [];
    server.socket.on("message", () => history.push({ ...server.latest, at: Date.now() }));

    await MISHAPS[random(5)](host);
    await guest.arrive(visit, `?room=${room}`);
    await guest.game.button("Join").waitFor();
    guest.sawAt.set(0, Date.now());
    await guest.game.button("Join").click();
    await server.until(({ players }) => players.two);
    await watcher.arrive(visit, `?room=${room}`);
    await expect(watcher.game.board).toBeVisible();

    const counts = { played: 0, refused: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      for (let step = 0; step < STEPS_IN_A_ROUND; step++) {
        const { view } = server.latest;
        const [kind, who, choice] = [random(10), random(5) % 3, random(MISHAPS.length)];
        const mover = view.over ? players[who % 2] : players[view.status.seat === "one" ? 0 : 1];
        if (kind < 3) await MISHAPS[choice](people[who]);
        else if (kind < 4) await people[who].tap("Go to the room", "Start");
        else await mover.play(choice);
        await setTimeout(150);
      }

      for (const person of people) await person.comeBack(room, () => server.latest.view.over);
      for (const { game } of people) {
        const marks = () => server.latest.view.board.cells.filter(({ mark }) => mark).length;
        await expect.poll(async () => (await game.marks.count()) - marks()).toBe(0);
      }
      await expect.poll(() => server.latest.waitingFor).toBe(null);

      for (const person of players) {
        for (const { cell, game, at } of person.moves.splice(0)) {
          const isPlayed = () =>
            history.some(
              ({ view }) =>
                gameOf(view) === game &&
                view.events.some((it) => it.cell === cell && it.seat === person.seat),
            );
          await expect
            .poll(() => isPlayed() || person.toldAt >= at - 100, `${cell} in game ${game}`)
            .toBe(true);
          counts[isPlayed() ? "played" : "refused"]++;
        }
      }
    }
    server.socket.close();

    for (const { view, at } of history) {
      const { code, seat } = view.status;
      const sawAt = (who) => players[who === "one" ? 0 : 1].sawAt.get(gameOf(view)) ?? Infinity;
      // The margin is for a page's report, which is timed just after what it reports.
      if (view.clock.running) expect(sawAt(seat), "a clock ran unseen").toBeLessThan(at + 250);
      if (code === "won") expect(sawAt(seat === "one" ? "two" : "one")).toBeLessThan(at);
    }
    expect(counts.played).toBeGreaterThan(0);
    console.log({ seed, ...counts, games: gameOf(server.latest.view) + 1 });
  });
}
