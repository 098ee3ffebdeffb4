// Covers: web/features/game web/features/review src/wasm/engine_module.cpp

import { DRAW, expect, MATCH_KEY, saveOf, test } from "./game";

const hand = (game) => game.page.locator(".hand");
const tableOf = async (game) => JSON.parse((await game.stored())[MATCH_KEY]).table;

test("a hand shows a first-time player where to tap, and how to go on", async ({ game }) => {
  await game.open("opponent=two");
  await expect(game.cell("b2").locator(".hand")).toBeVisible();
  await game.play("a1");
  await expect(hand(game)).toHaveCount(0);
  await game.play("b1 a2 b2 a3");
  await expect(game.button("Play again").locator(".hand")).toBeVisible();
  await game.button("Play again").click();
  await expect(hand(game)).toHaveCount(0);
});

for (const [position, cell, sentence, rows] of [
  ["a1 b1 a2 b2", "a3", "Here you finish your row!", 1],
  ["a1 b2 c3 b1", "b3", "Block here, or they win!", 1],
  ["a1 c3 c1 b1", "a3", "Here you get two ways to win!", 2],
  ["3x3/3/o b2 b1 a1 c3 a3", "c1", "They have two ways to win. You can block only one.", 2],
  ["3x3/3/o a1 b1 c2 c1 b3", "b2", "Even after this, they can get two ways to win.", 2],
]) {
  test(`a hint points, draws and says why: ${sentence}`, async ({ game, page }) => {
    const starter = position.includes("/o") ? "two" : "one";
    await game.store(MATCH_KEY, saveOf(position, { starter }));
    await game.openFrozen();
    const before = await tableOf(game);
    await game.button("Hint").click();
    await expect(game.status).toHaveText(sentence);
    await expect(game.cell(cell)).toHaveAccessibleName(`${cell}, empty, suggested`);
    await expect(game.cell(cell).locator(".hand")).toBeVisible();
    await expect(page.locator(".board .rows > g")).toHaveCount(rows);
    await expect(page.locator(".announcer")).toHaveText(`Hint: ${cell}.`);
    await expect(game.cell(cell)).toHaveAttribute("tabindex", "0");
    const written = expect.stringMatching(`${position}$`);
    expect(await tableOf(game)).toEqual({ ...before, position: written, helped: true });

    await game.play(cell);
    await expect(page.locator(".board .rows > g")).toHaveCount(0);
  });
}

test("a hint that is overtaken by a move never shows, and Roboto still plays", async ({ game }) => {
  await game.open("board=15x15&level=easy");
  await game.play("h8");
  await expect(game.marks).toHaveCount(2);
  await game.button("Hint").click();
  await game.play("a1");
  await expect(game.marks).toHaveCount(4);
  await expect(game.status).toHaveText("Your turn");
  await expect(game.board.getByRole("button", { name: /suggested/ })).toHaveCount(0);
});

test("Show outcomes marks each empty cell, and a guess looks like no proof", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open();
  await game.button("Settings").click();
  await page.getByRole("switch", { name: "Show outcomes" }).click();
  await page.keyboard.press("Escape");
  await expect(game.cell("a3")).toHaveAccessibleName("a3, empty, win in 1");
  await expect(game.cell("c1")).toHaveAccessibleName("c1, empty, loss in 1");
  await expect(game.board.locator(".outcome")).toHaveCount(5);

  await game.choose("Board", "15×15");
  await expect(game.cell("a1")).toHaveAccessibleName(/a guess/);
  await game.button("Hint").click();
  await expect(game.status).toHaveText("I am not sure. My guess is here.");
  await expect(page.locator(".cell:has(.hand) .outcome")).toHaveText("+?");
  expect(await game.board.locator(".outcome").count()).toBeLessThanOrEqual(12);
});

test("review finds the turn, and trying again leaves the match alone", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b2 c3 b1", { settings: { level: "master" } }));
  await game.open();
  await game.play("c1");
  await game.expectScore("0-0-1");
  const before = await tableOf(game);

  await game.button("Review").click();
  await expect(game.status).toHaveText("Here the game turned: you had a better move.");
  await expect(game.cell("b3")).toHaveAccessibleName(/suggested/);
  await game.button("Previous move").click();
  await expect(game.status).toHaveText("Roboto played here.");
  await expect(game.news).toContainText("Roboto played b1.");
  await page.getByRole("slider").press("Home");
  await expect(game.marks).toHaveCount(0);
  await page.getByRole("slider").fill("5");

  await game.button("Try again from here").click();
  await expect(game.marks).toHaveCount(4);
  await game.button("Hint").click();
  await game.play("b3");
  await expect(game.cell("a3")).toHaveAccessibleName(/, O/);
  await game.play("c1");
  await expect(game.marks).toHaveCount(8);
  await game.button("Try again").click();
  await expect(game.marks).toHaveCount(4);
  await expect(game.status).toHaveText("Your turn");

  await game.button("Back").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect(game.status).toHaveText("Roboto wins!");
  expect(await tableOf(game)).toEqual(before);
});

test("review says when the mistake was a lost turn", async ({ game }) => {
  await game.open("game=a1+b2+a2+pass+a3");
  await expect(game.status).toHaveText(
    "O ran out of time. Here the game turned: O had a better move.",
  );
});

for (const [moves, step, sentence] of [
  ["a1 b1 c1 b2 a2 b3", 5, "Here the game turned: X had a better move."],
  [
    "6x6/4/o c3 a1 c4 f1 c2 f6 c5",
    4,
    "The first player can force a win here. X could have held out longer.",
  ],
  ["15x15/5 h8 a1 c12 b1 e13 c1 m3 d1 n9 o15", 10, "O could have won here at once!"],
]) {
  test(`review opens at the decisive move, and says whose it was: ${moves}`, async ({
    game,
    page,
  }) => {
    await game.open(`game=${encodeURIComponent(moves)}`);
    await expect(game.status).toHaveText(sentence);
    await expect(page.getByRole("slider")).toHaveValue(String(step));
    await expect(page.locator(".cell .hand")).toBeVisible();
  });
}

test("no sentence of a review names a cell or counts on an earlier one", async ({ game, page }) => {
  await game.open("game=9x9/5+d6+e5+f6+e4+f5+e3+g7+d5+f4+e6+e7+e2");
  await expect(game.status).toHaveText("Here the game turned: X had a better move.");
  for (let step = 1; step <= 12; step++) {
    await page.getByRole("slider").fill(String(step));
    await expect(page.getByText(`Move ${step} of 12`)).toBeVisible();
    await expect(game.status).not.toHaveText(/\b[a-i]\d\b|Another/);
  }
});

test("a reload in another try, and Back from it, keep the place", async ({ game, page }) => {
  await game.openFrozen("game=a1+b1+c1+b2+a2+b3");
  await expect(page.getByRole("slider")).toHaveValue("5");
  await page.getByRole("slider").fill("2");
  await game.button("Try again from here").click();
  await game.play("b2");
  await game.reload();
  await expect(game.cell("b2")).toHaveAccessibleName(/, O/);
  await game.robotoMoves();

  await game.button("Try again").click();
  await game.reload();
  await expect(game.marks).toHaveCount(1);
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveValue("2");
  await game.button("Next move").click();
  await game.wait(500);
  await game.reload();
  await expect(page.getByRole("slider")).toHaveValue("3");
});

const facesOn = (game, cells) =>
  Promise.all(
    cells.map(async (name) => {
      const cell = game.cell(name);
      return [
        await cell.locator("img").first().getAttribute("src"),
        await cell.getAttribute("data-seat"),
      ];
    }),
  );

test("characters stay, and are named, in a review and in player two's next try", async ({
  game,
}) => {
  await game.open("pieces=characters&game=a1+b2+a2+c1+a3");
  await expect(game.status).toHaveText("Here the game turned: Dragon had a better move.");
  const faces = await facesOn(game, ["a1", "b2"]);
  await game.button("Try again from here").click();
  await expect(game.status).toHaveText("Your turn");
  expect(await facesOn(game, ["a1", "b2"])).toEqual(faces);
});

test("the review of an online game keeps its characters", async ({ game, visit }) => {
  await game.open();
  const guest = await visit(`${await game.makeRoom()}&pieces=characters`);
  await guest.button("Join").click();
  for (const [turn, cell] of ["a1", "b2", "a2", "c1", "a3"].entries()) {
    await (turn % 2 === 0 ? game : guest).play(cell);
  }
  await expect(guest.button("Review")).toBeVisible();
  const faces = await facesOn(guest, ["a1", "b2"]);
  await guest.button("Review").click();
  await expect(guest.status).toHaveText("Here the game turned: you had a better move.");
  expect(await facesOn(guest, ["a1", "b2"])).toEqual(faces);
});

test("a game that is too long to review names the limit", async ({ game }) => {
  await game.open(`game=b2${"+pass".repeat(1000)}`);
  await expect(game.status).toContainText("at most 1,000 moves");
});

test("review says when it is only an estimate", async ({ game }) => {
  await game.open(`game=${encodeURIComponent("15x15 h8 h9")}`);
  await expect(game.status).toContainText("(An estimate.)");
});

test("a shared game opens in review, and leaves the visitor's own alone", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, saveOf(DRAW));
  await game.open();
  await game.button("Review").click();
  await expect(game.status).toHaveText("Nobody made a mistake.");
  await game.button("Share this game").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expect(game.dialog).toContainText("works only on this computer");
  await expect(page.getByRole("img", { name: /QR/ })).toBeHidden();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("The link is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await game.open("board=6x6&opponent=two&theme=night");
  await game.play("c3");
  const before = await tableOf(game);
  await game.open(link);
  await expect(game.marks).toHaveCount(9);
  await game.reload();
  await expect(game.status).toHaveText("Nobody made a mistake.");
  await game.button("Back").click();
  await expect(game.marks).toHaveCount(1);
  expect(await tableOf(game)).toEqual(before);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
});

test("a damaged game link names the move at fault, and nothing is lost", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1", { streak: 2 }));
  for (const [text, message] of [
    ["b2 a1 B2", "Move 3 (B2) is on a taken cell."],
    ["6x6 c3 z9", "Move 2 (z9) is off the board."],
    ["b2 <b>", "Move 2 (<b>) is not a cell."],
    ["a1 b1 a2 b2 a3 c3", "Move 6 (c3) comes after the end."],
    ["6x6/4", "It has no moves."],
    ["30x30/5 a1", "(30x30/5) does not start with a board"],
  ]) {
    await game.open(`game=${encodeURIComponent(text)}`);
    await expect(game.notice).toContainText(message);
    await expect(game.marks).toHaveCount(2);
    await game.expectScore("2-0-0");
  }
});
