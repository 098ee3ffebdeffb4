// Covers: web/features/review web/state/engine web/components/board src/wasm/engine_module.cpp

import { expect, test } from "./game";

/** O ignores an open three at move 6. */
const LOST = "game=15x15/5+h8+h9+i8+i9+j8+a1+k8+l8+g8";

const linesOf = ({ page }) => page.locator(".best-line");

test("Why plays out the punishment of a proved mistake, and one tap returns", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await page.locator(".graph-curve").waitFor({ state: "attached" });
  await page.getByRole("button", { name: /^6 a1.*mistake/ }).click();
  await game.button("Why?").click();
  await expect(game.status).toHaveText("Proved: X wins like this.");
  await expect(game.strikes).toHaveCount(1);
  await game.button("Back to the game").click();
  await expect(page.getByRole("slider")).toHaveValue("6");
  await expect(game.strikes).toHaveCount(0);
});

test("on 3x3 a review is simple, shows why, and becomes an analysis when asked", async ({
  game,
  page,
}) => {
  await game.open("game=a1+b1+a2+b2+c3+b3");
  await expect(game.status).toHaveText("X could have won here at once!");
  await expect(page.locator(".best-lines, .move-list, .graph, .coordinates")).toHaveCount(0);
  await expect(game.cell("c1")).toBeDisabled();
  await game.button("Why?").click();
  await expect(game.status).toHaveText("Proved: O wins like this.");
  await expect(game.cell("b3")).toHaveAccessibleName(/O, winning row/);
  await game.button("Back to the game").click();

  await game.button("Analysis board").click();
  await expect(linesOf(game).first()).toHaveText("wins in 1 a3");
  await expect(game.cell("a3")).toHaveAccessibleName(/best move, wins in 1/);
});

test("moves can be tried for either side, and none is lost by leaving or reloading", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await page.getByRole("button", { name: /^1 h8/ }).click();
  await game.play("g7");
  await game.button("Pass the turn").click();
  await game.play("g6");
  await expect(game.cell("g6")).toHaveAccessibleName(/, O/);
  await game.button("Back to the game").click();
  await expect(game.marks).toHaveCount(1);
  await game.play("c3");
  await expect.poll(() => page.evaluate(() => history.state.route.tries?.length)).toBe(2);
  await game.reload();
  await expect(game.cell("c3")).toHaveAccessibleName(/, O/);
  await page.getByRole("button", { name: "4 g6" }).click();
  await expect(game.marks).toHaveCount(3);
  await game.press("ArrowLeft ArrowLeft ArrowLeft");
  await expect(game.marks).toHaveCount(1);
});

test("pointing at a line shows it, and a click plays its first move", async ({ game, page }) => {
  await game.open("game=6x6/4+c3+a1");
  await page.getByRole("button", { name: /^1 c3/ }).click();
  await game.play("f6");
  await expect(page.locator(".best-lines")).toHaveAttribute("aria-busy", "false");
  await expect(linesOf(game)).toHaveText([/^wins in 4/, /^wins in 4/, /^wins in 4/]);
  await linesOf(game).first().hover();
  await expect(page.locator(".move-number")).toHaveCount(7);
  await expect(game.strikes).toHaveCount(1);
  await linesOf(game).first().click();
  await expect(game.marks).toHaveCount(3);
  await game.button("Next move").click();
  await expect(game.marks).toHaveCount(4);
});

test("the analysis keeps its worker from move to move, stops by itself, and can go deeper", async ({
  game,
  page,
}) => {
  // Each slice is cut to a few nodes, so that the time runs out in a moment.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(this);
      postMessage.call(this, { ...message, nodes: 300 });
    };
  });
  const asked = () => page.evaluate(() => window.asked.length);
  await game.open("board=15x15");
  await game.button("Learn").click();
  await game.button("Analysis board").click();
  await expect(game.status).toHaveText("Tap a cell to try a move.");
  await game.play("h8 i9 g8");
  await expect(linesOf(game)).toHaveText([/^\d+%/, /^\d+%/, /^\d+%/]);
  await expect(game.board.locator(".chance")).toHaveCount(3);
  await expect(game.button("Look deeper")).toBeVisible();
  const count = await asked();
  await game.button("Previous move").hover();
  expect(await asked()).toBe(count);
  expect(await page.evaluate(() => new Set(window.asked).size)).toBe(1);
  await game.button("Look deeper").click();
  await expect.poll(asked).toBeGreaterThan(count);
});

for (const name of ["ultimate+e5+d4", "vanishing+b1+a1", "reverse+b2+a1"]) {
  test(`${name} has its best lines too`, async ({ game }) => {
    await game.open(`game=${name}`);
    await game.button("Play").click();
    if (!name.startsWith("ultimate")) await game.button("Analysis board").click();
    await expect(linesOf(game)).toHaveCount(3);
    await linesOf(game).last().click();
    await expect(game.button("Back to the game")).toBeVisible();
  });
}

test("a position is set up, analysed, shared and played from, with Undo", async ({
  game,
  page,
  visit,
}) => {
  const choose = (group, mark) =>
    page.getByRole("group", { name: group }).getByRole("radio", { name: mark }).click();
  await game.open();
  await game.button("Learn").click();
  await game.button("Analysis board").click();
  await game.button("Set up").click();
  await game.play("a1 b1 c1");
  await choose("Place", "O");
  await game.play("a3 b3 c3");
  await expect(game.status).toContainText("No game can reach these marks");
  await expect(game.button("Done")).toBeDisabled();
  await game.button("Clear").click();
  await game.button("Undo").click();
  for (const name of ["c1", "b1", "b3", "c3"]) await game.cell(name).click();
  await game.play("c2");
  await choose("To move", "O");
  await game.button("Done").click();
  await expect(page.getByRole("heading", { name: "Best for O" })).toBeVisible();
  await expect(game.marks).toHaveCount(3);

  await game.button("Share this game").click();
  const friend = await visit(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.page.getByRole("heading", { name: "Best for O" })).toBeVisible();
  await expect(friend.page.getByRole("slider")).toBeHidden();
  await game.press("Escape");

  await game.button("Play from here").click();
  await game.radio("Level", /Beginner/).click();
  await expect(game.button("Level: Beginner")).toBeVisible();
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("b1");
  await expect(game.marks).toHaveCount(5);
  await game.button("Undo").click();
  await expect(game.marks).toHaveCount(3);
  await expect(game.button("Undo")).toBeDisabled();
});

test("large boards have coordinates, and row 1 can be at the bottom", async ({ game, page }) => {
  const top = async (name) => (await game.cell(name).boundingBox()).y;
  for (const [board, count] of [
    ["6x6", 0],
    ["9x9", 18],
  ]) {
    await game.open(`board=${board}`);
    await expect(page.locator(".coordinates text")).toHaveCount(count);
  }
  await game.open(LOST);
  await page.getByRole("button", { name: /^2 h9/ }).click();
  await page.getByRole("switch", { name: /Move numbers/ }).click();
  await expect(game.cell("h9").locator(".move-number")).toHaveText("2");
  await page.getByRole("switch", { name: /Row 1/ }).click();
  expect(await top("a1")).toBeGreaterThan(await top("a15"));
  await expect(page.locator(".numbers text").last()).toHaveText("1");
  await game.cell("a1").press("ArrowUp");
  await expect(game.cell("a2")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  const cellWidth = async (game) => (await game.cell("h8").boundingBox()).width;

  test("two fingers zoom the board, one moves it, and neither plays", async ({ game, page }) => {
    await game.open("board=15x15&opponent=two");
    const before = await cellWidth(game);
    const { x, y } = await game.cell("h8").boundingBox();
    const touch = await page.context().newCDPSession(page);
    const finger = (type, ...touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    const fingers = (type, gap) =>
      finger(type, ...[-gap, gap].map((by, id) => ({ x: x + by, y, id })));
    await fingers("touchStart", 40);
    for (const gap of [50, 65, 80]) await fingers("touchMove", gap);
    await finger("touchEnd");
    await expect.poll(() => cellWidth(game)).toBeCloseTo(2 * before, 0);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(page.locator("[data-aimed]")).toHaveCount(0);
    await expect(game.cell("h8")).toBeInViewport();
    await expect(game.cell("b2")).not.toBeInViewport();

    await finger("touchStart", { x, y });
    for (const by of [30, 80, 130, 170]) await finger("touchMove", { x: x + by, y: y + by });
    await finger("touchEnd");
    await expect(game.cell("b2")).toBeInViewport();
    await expect(page.locator("[data-aimed]")).toHaveCount(0);

    // A hint comes into sight.
    await page.locator(".board").evaluate((board) => board.scrollTo(1000, 1000));
    await game.button("Hint").tap();
    await expect(page.locator(".cell[data-ringed]")).toBeInViewport({ ratio: 1 });
  });

  test("a button zooms too, one tap tries a move, and a line is shown before it is played", async ({
    game,
    page,
  }) => {
    await game.open("game=15x15+h8");
    const before = await cellWidth(game);
    await game.button("Zoom in").tap();
    await expect.poll(() => cellWidth(game)).toBeCloseTo(2 * before, 0);
    const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);
    const label = (text) => page.locator(".coordinates").getByText(text, { exact: true });
    const [x, y] = middleOf(await game.cell("i9").boundingBox());
    expect(Math.abs(middleOf(await label("i").boundingBox())[0] - x)).toBeLessThan(3);
    expect(Math.abs(middleOf(await label("9").boundingBox())[1] - y)).toBeLessThan(3);
    await game.cell("i9").tap();
    await expect(game.marks).toHaveCount(2);
    await game.button("Zoom out").tap();
    await game.button("Pass the turn").tap();
    await game.cell("i8").tap();
    await linesOf(game).first().tap();
    await expect(page.getByRole("button", { name: /^5 / })).toBeHidden();
  });
});

test("a proof that the position was lost already overrules the review's guess", async ({
  game,
  page,
}) => {
  await game.open("game=15x15/5+a1+b2+o1+c3+a15+b3+o15+d4+c1+c4+m1+b4+e4+b5+b1+b6");
  const move = page.getByRole("button", { name: /^11 m1/ });
  await move.click();
  await expect(game.status).toContainText("this position was lost already");
  await expect(game.button("Why?")).toBeHidden();
  await game.button("Next move").click();
  await expect(move).toHaveAccessibleName("11 m1");
});

test("Learn opens the analysis board as it was left", async ({ game }) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Analysis board").click();
  await game.button("New board").click();
  await game.dialog.getByRole("radio", { name: /^6×6/ }).click();
  await game.play("a1 b2 f6");
  await game.button("Back").click();
  await game.button("Analysis board").click();
  await expect(game.marks).toHaveCount(3);
});

test("a forced block gets the only badge, and a try hides the game's chance", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await page.getByRole("button", { name: /^5 j8/ }).click();
  await expect(page.locator(".timeline")).toContainText("%");
  await game.play("g8 k8");
  await expect(page.locator(".timeline")).not.toContainText("%");
  await expect(linesOf(game).last()).toContainText("loses in 1");
  await expect(game.cell("l8")).toHaveAccessibleName(/best move/);
  await expect(game.board.getByRole("button", { name: /second best|third best/ })).toHaveCount(0);
});
