// Covers: web/state/match web/features/game web/components/status
//
// What is shown and said is what happened: once, and when it can be seen.

import { DRAW, expect, Game, MATCH_KEY, SCHOOL_URL, saveOf, test, WIN } from "./game";

/** Runs in the page. Lists every announcement and coin that appears. */
function recordNews() {
  window.shown = [];
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.querySelector?.(".coin")) shown.push("coin");
      if (node.matches?.(".announcer > span")) shown.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}

const timesShown = (page, what) =>
  page.evaluate((text) => shown.filter((item) => item.includes(text)).length, what);

async function visitHelp(game, meanwhile = () => {}) {
  await game.button("Help").click();
  await expect(game.dialog).toBeVisible();
  await meanwhile();
  await game.press("Escape");
  await expect(game.dialog).toBeHidden();
}

test.beforeEach(({ context }) => context.addInitScript(recordNews));

test("the coin shows once, when the dialog has closed, and before Roboto opens", async ({
  game,
  page,
}) => {
  await game.openFrozen();
  await game.button("Settings").click();
  await game.radio("First move", "Coin flip").click();
  await game.wait(5000);
  expect(await timesShown(page, "coin")).toBe(0);
  await game.press("Escape");
  await expect(page.locator(".coin")).toBeAttached();
  await expect(game.status).toContainText("Coin flip");
  await expect(game.news).toHaveText(/^New game. You play X. (You start|Roboto starts).$/);

  await visitHelp(game);
  await game.button("Learn").click();
  await page.goBack();
  await expect(game.board).toBeVisible();
  expect(await timesShown(page, "coin")).toBe(1);
  expect(await timesShown(page, "New game.")).toBe(1);
});

test("with a clock and a coin flip, Start deals the marks and tosses", async ({ game, page }) => {
  await game.openFrozen("mark=random&first=coin&clock=15");
  await game.wait(60_000);
  await game.cell("b2").click({ force: true });
  await expect(game.marks).toHaveCount(0);
  await expect(game.card("one")).toContainText("X or O?");
  expect(await timesShown(page, "coin")).toBe(0);
  await game.button("Start").click();
  await expect(page.locator(".coin")).toBeAttached();
  await expect(game.card("one")).toContainText(/You play [XO]/);
});

test("with X starts, whoever chooses O lets Roboto open", async ({ game }) => {
  await game.openFrozen("mark=o");
  await game.choose("First move", "X starts");
  await expect(game.news).toHaveText("New game. You play O. Roboto starts.");
  await game.robotoMoves();
  await expect(game.marks).toHaveAccessibleName(/, X/);
});

test("a changed board and random marks are announced, with my mark and who starts", async ({
  game,
}) => {
  await game.open();
  await game.choose("Board", "6×6");
  await expect(game.news).toHaveText(
    "New game. The board is 6 by 6, four in a row. You play X. You start.",
  );
  await game.open("mark=random");
  await game.button("New game").click();
  const mark = (await game.card("one").getAttribute("data-mark")).toUpperCase();
  await expect(game.news).toHaveText(`New game. You play ${mark}. You start.`);
});

test("a move behind Help is announced when Help closes, once", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 c3 b2"));
  await game.openFrozen();
  await game.play("c1");
  await visitHelp(game, async () => {
    await game.wait(500);
    await expect(page.locator(".cell[data-taken]")).toHaveCount(6);
    expect(await timesShown(page, "Roboto played")).toBe(0);
  });
  await expect(game.news).toHaveText("Roboto played b3. Roboto wins!");
  await visitHelp(game);
  await game.rename("one", "Mia");
  await expect(game.card("one")).toContainText("Mia");
  expect(await timesShown(page, "Roboto played")).toBe(1);
});

test("a page that loads behind a dialog announces the status as it is afterwards", async ({
  game,
  page,
}) => {
  await game.openFrozen();
  await game.button("Settings").click();
  await page.reload();
  await game.radio("First move", "Them").click();
  await game.press("Escape");
  await expect(game.news).toContainText("Roboto starts.");
  expect(await timesShown(page, "Your turn")).toBe(0);
});

test("Undo after a timeout gives the turn back, and says so", async ({ game }) => {
  await game.openFrozen("opponent=two&clock=5");
  await game.play("b2");
  await game.wait(5000);
  await game.button("Undo").click();
  await expect(game.status).toHaveText("The turn is given back. Your turn, Dragon");
  await expect(game.news).toHaveText("The turn is given back.");
  await game.play("a1");
  await expect(game.status).toHaveText("Your turn, Unicorn");
});

for (const seconds of [10, 3600]) {
  test(`a page killed while the clock ran finds the turn waiting ${seconds} s later`, async ({
    game,
  }) => {
    const save = JSON.parse(saveOf("b2 a1", { settings: { clock: "15" } }));
    save.timer = { began: 1_800_000_600_000 - seconds * 1000, started: true, timeouts: 0 };
    await game.store(MATCH_KEY, JSON.stringify(save));
    await game.openFrozen();
    await game.wait(60_000);
    await expect(game.status).toHaveText("Your turn");
    await expect(game.timer).toHaveText("15 s");
    await expect(game.button("Start")).toBeVisible();
  });
}

test("when the next game starts by itself, the focus goes to the board", async ({ game }) => {
  await game.openFrozen("opponent=two&next=auto");
  for (const name of ["Review", "Play again"]) {
    await game.play(WIN);
    await game.button(name).focus();
    await game.wait(3000);
    await expect(game.marks).toHaveCount(0);
    await expect(game.board.locator(":focus")).toHaveCount(1);
  }
});

test("the first visit's hand points at the middle of any board", async ({ game, page }) => {
  for (const [board, cell] of Object.entries({ "6x6": "c3", "9x9": "e5", "7x4/3": "d2" })) {
    await game.open(`board=${board}`);
    await expect(game.cell(cell).locator(".hand")).toBeVisible();
    await expect(page.locator(".hand")).toHaveCount(1);
  }
});

test("Estonian has its everyday phrases for a win, a loss, a draw and Start", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2", { settings: { clock: "60" } }));
  await game.open("lang=et");
  await expect(game.button("Alusta mängu")).toBeVisible();
  await game.play("a3");
  await expect(game.status).toHaveText("Palju õnne, võitsid!");
  await game.button("Võta tagasi").click();
  await game.play("c3");
  await expect(game.status).toHaveText("Kahjuks kaotasid!");
  await game.open("opponent=two");
  await game.play(DRAW);
  await expect(game.status).toHaveText("Mäng jäi viiki!");
});

test.describe("with two windows on plain HTTP", () => {
  /** Runs in the page. Counts the moves that this window asks its engine for. */
  function countThinking() {
    window.thoughts = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (JSON.stringify(message).includes('"move"')) window.thoughts++;
      postMessage.call(this, message);
    };
  }

  async function openBoth({ game, context }) {
    await context.addInitScript(countThinking);
    await game.openFrozen(`${SCHOOL_URL}?level=easy&board=9x9`);
    const second = new Game(await context.newPage());
    await second.open(SCHOOL_URL);
    expect(await game.page.evaluate(() => navigator.locks)).toBeUndefined();
    return second;
  }

  test("only the one that was used last thinks", async ({ game, context }) => {
    const second = await openBoth({ game, context });
    for (const [turn, window] of [game, second, second, game].entries()) {
      await window.board.getByRole("button", { name: /empty/ }).first().click();
      await expect(window.status).toHaveText("Roboto is thinking…");
      await window.wait(500);
      for (const { marks } of [game, second]) await expect(marks).toHaveCount(2 * turn + 2);
    }
    for (const { page } of [game, second]) expect(await page.evaluate(() => thoughts)).toBe(2);
  });

  const departures = {
    hidden: (window) => window.setHidden(true),
    closed: (window) => window.page.goto("about:blank"),
    // A crashed window leaves its name behind, and does nothing more.
    crashed: (window) => window.page.evaluate(() => localStorage.setItem("tictactoe.lead", "1")),
  };
  for (const [name, depart] of Object.entries(departures)) {
    test(`the other takes over when that one has ${name}`, async ({ game, context }) => {
      const second = await openBoth({ game, context });
      await second.play("e5");
      await expect(game.marks).toHaveCount(1);
      await depart(second);
      await expect(async () => {
        await game.wait(1000);
        await expect(game.marks).toHaveCount(2, { timeout: 500 });
      }).toPass({ timeout: 30_000 });
    });
  }
});
