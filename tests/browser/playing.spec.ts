// Covers: web/shell web/features/game src/wasm/match_module.cpp

import { DRAW, expect, Game, MATCH_KEY, saveOf, test, WIN } from "./game";

test("the first tap is a move, and Roboto answers after half a second", async ({ game }) => {
  await game.openFrozen();
  await expect(game.status).toHaveText("Your turn");
  await game.play("b2");
  await expect(game.status).toHaveText("Roboto is thinking…");
  await game.wait(450);
  await expect(game.marks).toHaveCount(1);
  await game.robotoMoves(50);
  await expect(game.board.getByRole("button", { name: /, O, last move/ })).toHaveCount(1);
  await expect(game.status).toHaveText("Your turn");
});

test("a win is struck through, scored and celebrated, and Undo takes it back", async ({ game }) => {
  await game.page.emulateMedia({ reducedMotion: "no-preference" });
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open();
  await game.play("a3");
  await expect(game.status).toHaveText("You win!");
  await expect(game.page.locator(".confetti")).toBeAttached();
  await expect(game.card("two").locator(".roboto")).toHaveAttribute("data-mood", "sulking");
  await expect(game.strikes).toHaveCount(1);
  await game.expectScore("1-0-0");

  await game.button("Undo").click();
  await expect(game.marks).toHaveCount(4);
  await expect(game.strikes).toHaveCount(0);
  await game.expectScore("0-0-0");
});

test("two lines at once are both struck, for one point; a draw has no line", async ({ game }) => {
  await game.open("opponent=two");
  await game.play("a1 b1 c1 a2 a3 c2 c3 b3 b2");
  await expect(game.status).toHaveText("Unicorn wins!");
  await expect(game.strikes).toHaveCount(2);
  await game.button("Play again").click();
  await game.play(DRAW);
  await expect(game.status).toHaveText("It's a draw!");
  await expect(game.strikes).toHaveCount(0);
  await game.expectScore("1-1-0");
});

test("Master is called unbeatable on 3x3 only, and a draw with it is praised", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf(DRAW.slice(0, -3), { settings: { level: "master" } }));
  await game.open();
  await expect(game.card("two")).toContainText("unbeatable");
  await game.play("c3");
  await expect(game.page.getByText("Perfect play!")).toBeVisible();
  await game.choose("Board", "9×9");
  await expect(game.card("two")).not.toContainText("unbeatable");
});

test("fast taps, a taken cell and taps after the end make one mark at most", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 c3 b2", { settings: { level: "master" } }));
  await game.openFrozen();
  await game.cell("a1").click({ force: true });
  await game.board.evaluate((board) => {
    for (const name of ["c1", "a2", "a3"]) board.querySelector(`[aria-label^="${name},"]`).click();
  });
  await game.cell("c2").click({ force: true });
  await expect(game.marks).toHaveCount(5);
  await game.robotoMoves();
  await expect(game.status).toHaveText("Roboto wins!");
  await game.cell("a3").click({ force: true });
  await game.wait(5000);
  await expect(game.marks).toHaveCount(6);
  await game.expectScore("0-0-1");
});

const interruptions = {
  "New game": (game) => game.button("New game").click(),
  Undo: (game) => game.button("Undo").click(),
  "a new board": (game) => game.choose("Board", "6×6"),
  "a new opponent": (game) => game.button("Two players").click(),
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`${name} while Roboto thinks leaves no ghost move`, async ({ game }) => {
    await game.openFrozen();
    await game.play("b2");
    await interrupt(game);
    await game.wait(3000);
    await game.play("a1");
    await expect(game.marks).toHaveCount(1);
  });
}

test("a new level applies to the move that Roboto is thinking about", async ({ game }) => {
  await game.openFrozen("level=beginner");
  await game.play("a1");
  await game.page.getByRole("button", { name: /^Level:/ }).click();
  await game.radio("Level", "Master").click();
  await expect(game.dialog).toBeHidden();
  await game.robotoMoves();
  await game.wait(3000);
  await expect(game.marks).toHaveCount(2);
  await expect(game.cell("b2")).toHaveAccessibleName(/, O/);
});

test("a reload while Roboto thinks still brings one move", async ({ game }) => {
  await game.openFrozen();
  await game.play("b2");
  await game.reload();
  await game.robotoMoves();
  await game.wait(3000);
  await expect(game.marks).toHaveCount(2);
});

test("Roboto still moves, once, when its worker dies without a word", async ({ game, page }) => {
  const started = page.waitForEvent("worker");
  await game.openFrozen();
  const worker = await started;
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => close())]);
  await game.play("b2");
  await game.robotoMoves(4000);
  await game.wait(60_000);
  await expect(game.marks).toHaveCount(2);
});

test("with turns to start, the right side opens after every kind of result", async ({ game }) => {
  await game.open("opponent=two&first=alternate");
  for (const [starter, moves] of [
    ["Unicorn", WIN],
    ["Dragon", DRAW],
    ["Unicorn", "a1 b1 a2 b2 c3 b3"],
    ["Dragon", WIN],
  ]) {
    await expect(game.status).toHaveText(`Your turn, ${starter}`);
    await game.play(moves);
    await game.button("Play again").click();
  }
  await game.expectScore("1-1-2");
});

test("I can play O, and let Roboto open", async ({ game }) => {
  await game.open();
  await game.choose("My mark", /^O$/);
  await game.choose("First move", "Them");
  await expect(game.board.getByRole("button", { name: /, X/ })).toHaveCount(1);
  await expect(game.card("one")).toContainText("You play O");
});

test("the coin is shown and its result is said; marks and starters vary", async ({ game }) => {
  await game.page.emulateMedia({ reducedMotion: "no-preference" });
  await game.openFrozen("opponent=two&first=coin&mark=random");
  await expect(game.page.locator(".coin")).toBeAttached();
  const seen = new Set();
  while (seen.size < 4) {
    await expect(game.status).toHaveText(/^Coin flip: (Unicorn|Dragon) starts!$/);
    seen.add(
      (await game.status.textContent()) + (await game.card("one").getAttribute("data-mark")),
    );
    await game.button("New game").click();
  }
});

for (const [streak, position, move, offer] of [
  [2, "a1 b1 a2 b2", "a3", "Hard"],
  [-2, "a1 b1 c3 b2", "c1", "Easy"],
]) {
  test(`after three in a row, Roboto offers ${offer}`, async ({ game }) => {
    await game.store(MATCH_KEY, saveOf(position, { streak }));
    await game.open();
    await game.play(move);
    await game.button(`Try ${offer}?`).click();
    await expect(game.page.getByRole("button", { name: `Level: ${offer}` })).toBeVisible();
    await expect(game.marks).toHaveCount(0);
  });
}

test("each opponent keeps its own game and score", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open();
  await game.button("Two players").click();
  await game.play(WIN);
  await game.button("Roboto").click();
  await expect(game.marks).toHaveCount(2);
  await game.expectScore("0-0-0");
  await game.button("Two players").click();
  await game.expectScore("1-0-0");
});

test("Clear scores asks first", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("", { streak: 2 }));
  await game.open();
  await game.button("Settings").click();
  await game.button("Clear scores").click();
  await game.button("Keep them").click();
  await game.expectScore("2-0-0");
  await game.button("Clear scores").click();
  await game.button("Yes, clear").click();
  await game.expectScore("0-0-0");
});

test("two tabs share one game, and neither wipes the other's work", async ({ game, context }) => {
  await game.open("opponent=two");
  const second = new Game(await context.newPage());
  await second.open();
  await game.play(WIN);
  await second.button("Play again").click();
  await second.play(DRAW);
  await second.rename("one", "Mia");
  await game.choose("Theme", "Night");
  await game.reload();
  await game.expectScore("1-1-0");
  await expect(game.card("one")).toContainText("Mia");
  await expect(second.page.locator("html")).toHaveAttribute("data-theme", "night");
});

test("with two tabs open, Roboto answers once", async ({ game, context }) => {
  await game.openFrozen();
  const second = new Game(await context.newPage());
  await second.open();
  await game.play("b2");
  await game.robotoMoves();
  await game.wait(3000);
  await expect(second.marks).toHaveCount(2);
  await expect(game.marks).toHaveCount(2);
});
