// Covers: web/features/learn src/wasm/engine_module.cpp

import { PDFDocument } from "pdf-lib";
import { expect, Game, MATCH_KEY, saveOf, test } from "./game";
import { decodeQrCode } from "./qr-code";

const lessonButton = (game, name) =>
  game.page.getByRole("list").getByRole("button", { name: new RegExp(`^${name} ?,`) });
const boardOf = (game) => game.board.ariaSnapshot();

/** Keeps each puzzle as the engine sends it, so that a test can answer without the hand. */
function overhearPuzzles() {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (data?.answers) window.puzzle = data;
        if (data?.next) window.puzzle = data.next;
      });
    }
  };
}

/** Lets frozen time pass until there is something to tap. */
async function awaitTurn(game) {
  const tappable = game.page.locator('.cell[aria-disabled="false"], .actions .primary');
  const step = async () => {
    if ((await tappable.count()) > 0) return true;
    await game.wait(900);
    return false;
  };
  await expect.poll(step, { intervals: [10], timeout: 60_000 }).toBe(true);
}

/** Taps whatever the hand points at, or else a right answer, until the lesson's end. */
async function finishLesson(game) {
  const { page } = game;
  const pointedAt = page.locator("button:has(.hand)");
  for (await awaitTurn(game); !(await page.locator(".reward").count()); await awaitTurn(game)) {
    if (await pointedAt.count()) await pointedAt.click();
    else await game.cell(await page.evaluate(() => puzzle.answers.at(-1))).click();
  }
}

test.beforeEach(({ page }) => page.addInitScript(overhearPuzzles));

test("the whole path can be walked, and its stars survive a reload", async ({ game, page }) => {
  test.slow();
  await game.store(MATCH_KEY, saveOf("b2 a1", { streak: 2 }));
  await game.openFrozen();
  await game.button("Learn").click();
  await page.locator(".path button:has(.hand)").click();
  for (let lesson = 0; lesson < 10; lesson++) {
    await finishLesson(game);
    await expect(game.status).toHaveText("You earned 3 stars!");
    await page.locator("button:has(.hand)").click();
  }
  await page.reload();
  await expect(page.getByRole("button", { name: /3 of 3 stars/ })).toHaveCount(10);
  await game.button("Back").click();
  await expect(game.marks).toHaveCount(2);
  await game.expectScore("2-0-0");
});

test("a wrong answer is shown losing, and then gets more help", async ({ game, page }) => {
  await game.openFrozen();
  await game.button("Learn").click();
  await lessonButton(game, "Block").click();
  await page.locator(".cell:has(.hand)").click();
  await awaitTurn(game);
  await game.button("Next").click();
  await awaitTurn(game);
  const question = await boardOf(game);
  await expect(page.locator(".hand")).toHaveCount(0);
  await game.wait(15_000);
  await expect(game.button("Hint").locator(".hand")).toBeVisible();

  const answerWrongly = async () => {
    const [right] = await page.evaluate(() => puzzle.answers);
    await game.board
      .getByRole("button", { name: new RegExp(`^(?!${right}).*empty`) })
      .first()
      .click();
    await awaitTurn(game);
    await expect(game.status).toHaveText("Oh no, that way they win.");
    await expect(game.cell(right)).toHaveAccessibleName(/, O, winning row/);
    await game.button("Try again").click();
  };
  await answerWrongly();
  expect(await boardOf(game)).toBe(question);
  await expect(page.locator(".board .rows > g")).toHaveCount(1);
  await answerWrongly();
  await expect(page.locator(".cell .hand")).toBeVisible();
  await finishLesson(game);
  await expect(game.status).toHaveText("You earned 2 stars!");
});

test("a replay has fresh puzzles, and two tabs keep each other's stars", async ({
  game,
  context,
}) => {
  await game.openFrozen();
  const second = new Game(await context.newPage());
  await second.page.addInitScript(overhearPuzzles);
  await second.open();
  for (const [tab, lesson] of [
    [game, "Win"],
    [second, "Block"],
  ]) {
    await tab.page.bringToFront();
    await tab.button("Learn").click();
    await lessonButton(tab, lesson).click();
    await finishLesson(tab);
  }
  await game.page.bringToFront();
  await game.button("Back").click();
  await expect(game.page.getByRole("button", { name: /3 of 3 stars/ })).toHaveCount(2);

  const seen = new Set();
  for (let replay = 0; replay < 4; replay++) {
    await lessonButton(game, "Win").click();
    await awaitTurn(game);
    seen.add(await boardOf(game));
    await game.button("Back").click();
  }
  expect(seen.size).toBeGreaterThan(1);
});

test("the Learn screens are fetched only when opened, also from the folded menu", async ({
  game,
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => /screens-.*\.js/.test(request.url()) && scripts.push(request));
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.play("b2");
  await game.button("Settings").click();
  expect(scripts).toHaveLength(0);
  await game.button("Learn").click();
  await expect(page.getByRole("heading", { name: "Learn" })).toBeFocused();
  expect(scripts).toHaveLength(1);
});

test("each rule of a level is shown on a live board", async ({ game, page }) => {
  await game.openFrozen();
  await game.button("Learn").click();
  await game.button("How Roboto thinks").click();
  await page.getByRole("radio", { name: "Hard" }).click();
  const rules = page.getByRole("list").getByRole("button");
  await expect(rules).toHaveText([/Win/, /Block/, /Fork/, /Middle/, /Corner/, /Edge/]);
  await rules.nth(3).click();
  await expect(game.cell("b2")).toHaveAccessibleName("b2, empty, suggested");
  await game.wait(1500);
  await expect(game.cell("b2")).toHaveAccessibleName(/^b2, O/);
});

test("the class link carries the settings, and its QR code decodes to it", async ({
  game,
  page,
}) => {
  await game.open("level=easy&board=6x6&clock=30&theme=night&pieces=characters");
  await game.button("Learn").click();
  await game.button("Link for a class").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await decodeQrCode(page)).toBe(link);
  await expect(game.dialog).toContainText("works only on this computer");

  await page.evaluate(() => localStorage.clear());
  await game.open(link);
  await expect(game.notice).toBeHidden();
  await expect(page.getByRole("button", { name: "Level: Easy" })).toBeVisible();
  await expect(game.board.getByRole("row")).toHaveCount(6);
  await expect(game.timer).toHaveText("30 s");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
});

test("the sheet prints on two pages, the answers on the second", async ({ game, page }) => {
  await game.open("theme=night");
  await game.button("Learn").click();
  await game.button("Puzzle sheet").click();
  await expect(game.button("Print")).toBeEnabled();
  const [puzzles, answers] = await page.locator(".sheet").all();
  await expect(puzzles.getByRole("img")).toHaveCount(16);
  await expect(puzzles.getByRole("img", { name: "★" })).toHaveCount(0);
  await expect(answers.getByRole("img", { name: "★" })).toHaveCount(16);
  for (const format of ["A4", "Letter"]) {
    const pdf = await PDFDocument.load(await page.pdf({ format }));
    expect(pdf.getPageCount(), format).toBe(2);
  }
});
