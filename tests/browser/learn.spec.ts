// Covers: web/features/learn src/wasm/engine_module.cpp

import { PDFDocument } from "pdf-lib";
import { FREE_CELL } from "../../tools/harness/free-cell";
import { expect, Game, SCHOOL_URL, test } from "./game";
import {
  awaitTurn,
  boardOf,
  finishLesson,
  lessonButton,
  overhearPuzzles,
  PUZZLES_KEY,
  savedLesson,
} from "./lessons";
import { decodeQrCode } from "./qr-code";

test.beforeEach(({ page }) => page.addInitScript(overhearPuzzles));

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
    const free = game.board.getByRole("button", { name: new RegExp(`^(?!${right}).*empty`) });
    const [wrong] = (await free.first().getAttribute("aria-label")).split(",");
    await game.cell(wrong).click();
    await awaitTurn(game);
    await expect(game.status).toHaveText("Oh no, that way they win.");
    await expect(game.cell(right)).toHaveAccessibleName(/, O, winning row/);
    await expect(game.cell(wrong)).toHaveAccessibleName(/, X, wrong answer/);
    await expect(page.locator(".board .sparkle").first()).toBeHidden();
    await game.button("Try again").click();
    return wrong;
  };
  const wrong = await answerWrongly();
  expect(await boardOf(game)).toBe(
    question.replaceAll(`${wrong}, empty`, `${wrong}, empty, wrong answer`),
  );
  await expect(page.locator(".board .rows > g")).toHaveCount(1);
  await answerWrongly();
  await expect(page.locator(".cell .hand")).toBeVisible();
  await finishLesson(game);
  await expect(game.status).toHaveText("You earned 2 stars!");
});

/** Opens a lesson of another game, closes its rule, and checks that just the wrong cells have a sign. */
async function expectWarningsIn(game, lesson) {
  const { page } = game;
  await game.openFrozen();
  await game.button("Learn").click();
  await lessonButton(game, lesson).click();
  await expect(game.dialog).toHaveAccessibleName(lesson);
  await game.button("Play").click();
  const unsigned = await page
    .locator(`${FREE_CELL}:not(:has(.answer-sign))`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));
  expect(unsigned).toEqual(await page.evaluate(() => puzzle.answers));
}

test("Reverse's rows to avoid are cracks, not the dots of a row to finish", async ({
  game,
  page,
}) => {
  await expectWarningsIn(game, "Reverse");
  const { cell, rows } = await page.evaluate(() => puzzle.idea);
  await expect(page.locator(".board .cracks path")).toHaveCount(rows.length);
  await expect(page.locator(".board .rows > g")).toHaveCount(0);
  await game.cell(cell).click();
  await expect(game.cell(cell)).toHaveAccessibleName(/, X, right answer/);
});

test("Ultimate's lesson shows where a right cell sends, and where a wrong one does", async ({
  game,
  page,
}) => {
  await expectWarningsIn(game, "Ultimate");
  await expect(page.locator(".sending:not(.warnings) > g")).toHaveCount(1);
  await expect(page.locator(".sending.warnings > g")).not.toHaveCount(0);
  await expect(page.locator("[data-danger]").first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("the hand asks for the second tap on a cell that is aimed at", async ({ game }) => {
    await game.openFrozen();
    await game.button("Learn").click();
    await game.button("Win on 15×15").click();
    await game.cell("e5").tap();
    await expect(game.cell("e5").locator(".hand")).toBeVisible();
  });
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
  await lessonButton(game, "Win").click();
  for (let replay = 0; replay < 4; replay++) {
    await awaitTurn(game);
    seen.add(await boardOf(game));
    await finishLesson(game);
    await game.button("Play again").click();
  }
  expect(seen.size).toBeGreaterThan(1);
});

test("a wrong answer that does not lose shows the row that was missed", async ({ game, page }) => {
  await game.store(PUZZLES_KEY, savedLesson("row", 1));
  await game.openFrozen();
  await game.button("Learn").click();
  await lessonButton(game, "Three in a row").click();
  await awaitTurn(game);
  const { cell, rows } = await page.evaluate(() => puzzle.idea);
  const answers = await page.evaluate(() => puzzle.answers.join("|"));
  await game.board
    .getByRole("button", { name: new RegExp(`^(?!${answers}).*empty`) })
    .first()
    .click();
  await expect(game.status).toHaveText("Not that one. See what you missed!");
  await expect(page.locator('.board .rows > g[data-mark="x"]')).toHaveCount(1);
  await expect(page.locator(".cell[data-faded]")).toHaveCount(1);
  await expect(game.cell(cell)).toHaveAccessibleName(/empty/);
  await game.wait(200);
  await expect(game.news).toContainText(`Look at the row ${rows[0].cells.join(", ")}.`);
});

/** Leaves the screen and comes back in every way, and calls `check` each time. */
async function leaveAndReturn(game, opener, check) {
  const { page } = game;
  await page.reload();
  await check();
  await page.goBack();
  await page.locator(".map").waitFor();
  await page.goForward();
  await check();
  await game.button("Back").click();
  await opener.click();
  await check();
}

test("a lesson keeps its progress, its puzzle, its turn and its help", async ({ game, page }) => {
  await game.store(PUZZLES_KEY, savedLesson("draw", 2));
  await game.openFrozen();
  await game.button("Learn").click();
  const opener = lessonButton(game, "Draw with Master");
  await opener.click();
  await awaitTurn(game);
  await game.button("Hint").click();
  const marks = await game.marks.count();
  await page.locator(".cell:has(.hand)").click();
  await expect(game.marks).toHaveCount(marks + 1);
  await awaitTurn(game);
  await expect(game.marks).toHaveCount(marks + 2);
  const board = await boardOf(game);
  await leaveAndReturn(game, opener, async () => {
    await expect(page.getByRole("img", { name: "1 of 3 puzzles solved" })).toBeVisible();
    await expect(page.locator(".cell .hand")).toBeVisible();
    expect(await boardOf(game)).toBe(board);
  });

  for (; !(await game.button("Next").isVisible()); await awaitTurn(game)) {
    await page.locator(".cell:has(.hand)").click();
  }
  await page.reload();
  await expect(page.getByRole("img", { name: "2 of 3 puzzles solved" })).toBeVisible();
  await finishLesson(game);
  await page.reload();
  await expect(game.status).toHaveText("You earned 2 stars!");
  // A teacher's link starts it again.
  await game.open("lesson=draw");
  await expect(page.getByRole("img", { name: "0 of 3 puzzles solved" })).toBeVisible();
});

test("a run of a lesson has four different boards", async ({ game, page }) => {
  await game.openFrozen();
  await game.button("Learn").click();
  await lessonButton(game, "First moves").click();
  for (let run = 0; run < 3; run++) {
    const boards = new Set();
    for (let round = 0; round < 4; round++) {
      await awaitTurn(game);
      boards.add(await page.evaluate(() => puzzle.position));
      const middle = game.board.getByRole("button", { name: /^b2, empty/ });
      const corner = game.board.getByRole("button", { name: /^[ac][13], empty/ }).first();
      await ((await middle.count()) > 0 ? middle : corner).click();
      await game.button("Next").click();
    }
    expect(boards.size).toBe(4);
    await expect(game.status).toHaveText("You earned 3 stars!");
    await game.button("Play again").click();
  }
});

test("the Learn screens are fetched only when opened", async ({ game, page }) => {
  const scripts = [];
  page.on("request", (request) => /screens-.*\.js/.test(request.url()) && scripts.push(request));
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.play("b2");
  expect(scripts).toHaveLength(0);
  await game.button("Learn").click();
  await expect(page.getByRole("heading", { name: "Learn" })).toBeFocused();
  expect(scripts).toHaveLength(1);
});

test("the class link carries the settings, and its QR code decodes to it", async ({
  game,
  page,
}) => {
  await game.open(`${SCHOOL_URL}?level=easy&board=6x6&clock=30&theme=night&pieces=characters`);
  await game.button("Learn").click();
  await game.button("Link for a class").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await decodeQrCode(page)).toBe(link);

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
  for (const format of ["A4", "Letter", "A5"]) {
    for (const landscape of [false, true]) {
      const pdf = await PDFDocument.load(await page.pdf({ format, landscape }));
      expect(pdf.getPageCount(), `${format}, sideways: ${landscape}`).toBe(2);
    }
  }
});

test("the sheet keeps its puzzles, and new ones can be taken back", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Puzzle sheet").click();
  const sheets = async () => {
    await expect(game.button("Print")).toBeEnabled();
    return page.locator(".sheets").ariaSnapshot();
  };
  const printed = await sheets();
  const isKept = async () => expect(await sheets()).toBe(printed);
  await leaveAndReturn(game, game.button("Puzzle sheet"), isKept);

  await game.button("New puzzles").click();
  await expect(game.button("Earlier puzzles")).toBeEnabled();
  expect(await sheets()).not.toBe(printed);
  await page.reload();
  await game.button("Earlier puzzles").click();
  await isKept();
});

test("the sheet comes in three strengths, and the hardest fits its pages too", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Puzzle sheet").click();
  const tasks = page.locator(".sheet").first().getByRole("heading", { level: 3 });
  await page.getByRole("radio", { name: "Easy" }).click();
  await expect(tasks.first()).toHaveText("Make three in a row.");
  await expect(game.button("Print")).toBeEnabled();
  const firstRowOfAnswers = page.locator(".sheet").last().locator(".sheet-row").first();
  await expect(firstRowOfAnswers.locator('[data-sign="answer"]')).toHaveCount(4);
  const easySheet = await page.locator(".sheets").innerHTML();
  await page.getByRole("radio", { name: "Hard" }).click();
  await expect(game.button("Print")).toBeEnabled();
  await page.getByRole("radio", { name: "Easy" }).click();
  expect(await page.locator(".sheets").innerHTML()).toBe(easySheet);
  await page.getByRole("radio", { name: "Hard" }).click();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(tasks.last()).toContainText("five in a row");
  expect((await PDFDocument.load(await page.pdf({ format: "A5" }))).getPageCount()).toBe(2);
});
