// Covers: web/components/board web/features/help web/features/settings src/wasm/engine_module.cpp
//
// Vanishing, Reverse and Ultimate in the page.

import { DRAW, expect, MATCH_KEY, saveOf } from "./game";
import { playOut, test } from "./rooms";

/** Opens a game for the first time, and closes the animation of its rule. */
async function begin(game, query, { isFrozen = false } = {}) {
  await (isFrozen ? game.openFrozen(query) : game.open(query));
  await game.button("Play").click();
  await expect(game.dialog).toBeHidden();
}

test("the picker shows a game's rule the first time only, and Help shows it again", async ({
  game,
  page,
}) => {
  await game.openFrozen();
  await game.openChoice("Board");
  await game.radio("Board", /^Reverse/).click();
  await expect(game.dialog).toContainText("Whoever makes three in a row loses.");
  const hasCrown = async () => {
    await game.wait(900);
    return page.locator(".demo-sides .card-crown").count();
  };
  await expect.poll(hasCrown, { intervals: [10] }).toBe(1);
  await expect(page.locator(".demo-board [data-losing]")).toHaveCount(3);
  await game.button("Play").click();

  await game.reload();
  await expect(page.getByRole("button", { name: /^Board: Reverse/ })).toBeVisible();
  await expect(game.dialog).toBeHidden();
  await game.button("Help").click();
  await expect(page.locator(".demo-board")).toBeVisible();
});

for (const name of ["vanishing", "ultimate"]) {
  test(`the animation of ${name} plays to a win`, async ({ game, page }) => {
    await game.open(`board=${name}`);
    await expect(page.locator(".demo-sides .card-crown")).toBeVisible({ timeout: 60_000 });
  });
}

test("in Reverse the row loses, and does not look like a prize", async ({ game, page }) => {
  await begin(game, "board=reverse&opponent=two");
  await game.play("a1 a2 b1 b2 c1");
  await expect(game.status).toHaveText("Three in a row loses. Dragon wins!");
  await expect(game.cell("b1")).toHaveAccessibleName("b1, X, losing row");
  await expect(game.strikes).toHaveCount(0);
  await expect(page.locator(".cracks path")).toHaveCount(1);
  await game.expectScore("0-0-1");
});

test("in Vanishing the oldest mark is shown, goes, and comes back with Undo", async ({ game }) => {
  await begin(game, "board=vanishing&opponent=two");
  await game.play("a1 b1 c2 b2 b3 a3");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, X, vanishes next");
  await expect(game.cell("b1")).toHaveAccessibleName("b1, O, vanishes after that");
  await expect(game.news).toContainText("a1 vanishes next.");
  await game.cell("a1").click({ force: true });
  await expect(game.status).toHaveText("That cell is still taken.");
  await game.play("c1");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, empty");
  await expect(game.news).toContainText("a1 vanished. b1 vanishes next.");
  await game.reload();
  await game.button("Undo").click();
  await expect(game.cell("a1")).toHaveAccessibleName(/^a1, X, vanishes next/);
});

test("Ultimate says where to play, shows where a cell sends, and marks a won board", async ({
  game,
  page,
}) => {
  await begin(game, "board=ultimate&opponent=two");
  await game.play("e5 d4");
  await expect(game.news).toContainText("Play in the top left board.");
  await expect(page.locator(".plate[data-in-play]")).toHaveCount(1);
  await game.cell("h8").click({ force: true });
  await expect(game.status).toHaveText("Play in the top left board.");
  await expect(game.cell("c1")).toHaveAccessibleName(
    "c1, empty, top left board, in play, sends to the top right board",
  );
  await game.cell("c1").hover();
  await expect(page.locator(".covers > div").nth(2)).toHaveAttribute("data-target");
  await game.play("b2 e4 e2 f4");
  await expect(game.news).toContainText("That wins the middle board.");
  await expect(page.locator(".covers > div").nth(4)).toHaveAttribute("data-owned", "o");
});

test("in Ultimate the keyboard follows the game to the board in play", async ({ game }) => {
  await begin(game, "board=ultimate&opponent=two");
  await game.tabTo(game.cell("a1"));
  await game.press("ArrowRight ArrowRight ArrowDown ArrowDown Enter");
  await expect(game.cell("g7")).toBeFocused();
  await game.press("ArrowRight Enter");
  await expect(game.cell("d1")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a thumb that lands beside Ultimate's board in play aims at its nearest cell", async ({
    game,
    page,
  }) => {
    await game.store(MATCH_KEY, saveOf("ultimate e5 d4"));
    await begin(game, "");
    const { x, y, width, height } = await game.cell("c2").boundingBox();
    const tap = () => page.touchscreen.tap(x + width * 1.3, y + height / 2);
    await tap();
    await expect(game.status).toHaveText("Tap again to play");
    await expect(page.locator(".covers > div").nth(5)).toHaveAttribute("data-target");
    await tap();
    await expect(game.cell("c2")).toHaveAccessibleName(/^c2, X/);
  });
});

test("when the clock runs out a random move is played, and the page says so", async ({ game }) => {
  await begin(game, "board=vanishing&opponent=two&clock=5", { isFrozen: true });
  await game.play("a1");
  await game.wait(5100);
  await expect(game.marks).toHaveCount(2);
  await expect(game.status).toContainText("A random move was played.");
});

for (const [position, sentence] of [
  ["reverse b2 a1 a2 c1", "This cell is safe. Keep out of your own row!"],
  ["vanishing a1 b1 a2 b2", "Here you finish your row!"],
  ["ultimate e5 d4", /guess/],
]) {
  test(`Roboto hints at and answers ${position}`, async ({ game, page }) => {
    await game.store(MATCH_KEY, saveOf(position, { settings: { level: "master" } }));
    await begin(game, "outcomes=on");
    await game.button("Hint").click();
    await expect(game.status).toHaveText(sentence);
    await expect(page.locator(".cell .outcome").first()).toBeVisible();
    await page.locator(".cell[data-ringed]").click();
    await expect(game.news).toContainText(/Roboto played|You played a3/);
  });
}

test("a link opens a game of Reverse in review", async ({ game }) => {
  await begin(game, "game=reverse+b2+a1+a2+c1+c2");
  await expect(game.page.getByRole("heading")).toHaveText("Review: Reverse");
  await expect(game.status).toHaveText("Here the game turned: X had a better move.");
  await game.button("Try again from here").click();
  await game.play("c2");
  await expect(game.status).toHaveText("Three in a row loses. Roboto wins!");
});

test("after three draws in a row Roboto offers another game", async ({ game }) => {
  const save = JSON.parse(saveOf(DRAW.split(" ").slice(0, -1).join(" ")));
  save.table.score.classicDraws = 2;
  await game.store(MATCH_KEY, JSON.stringify(save));
  await game.open();
  await game.play(DRAW.split(" ").at(-1));
  await game.button("Try Vanishing?").click();
  await expect(game.dialog).toContainText("your oldest vanishes");
});

test("Classic goes back to the classic board", async ({ game, page }) => {
  await begin(game, "board=ultimate");
  await game.button("Settings").click();
  await game.dialog.getByRole("button", { name: /^Classic Roboto/ }).click();
  await expect(page.locator(".stage .cell")).toHaveCount(9);
});

test("two friends play Ultimate online", async ({ game, visit }) => {
  await begin(game, "board=ultimate");
  const guest = await visit(await game.makeRoom());
  await guest.button("Play").click();
  await guest.button("Join").click();
  await playOut("e5 d4 b2", game, guest);
  await guest.reload();
  await expect(guest.cell("e4")).toHaveAccessibleName(/middle board, in play/);
  await expect(guest.cell("a1")).toBeDisabled();
});
