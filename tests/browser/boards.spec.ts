// Covers: web/features/game web/features/settings

import { expect, MATCH_KEY, saveOf, test } from "./game";

test("each standard board can be chosen, and Roboto plays on it", async ({ game }) => {
  await game.open();
  for (const side of [6, 9, 15]) {
    await game.openChoice("Board");
    await game.radio("Board", `${side}×${side}`).click();
    await expect(game.board.getByRole("row")).toHaveCount(side);
    await game.play("c3");
    await expect(game.marks).toHaveCount(2);
  }
});

test("the picker says where the first player can force a win", async ({ game }) => {
  await game.open();
  await game.openChoice("Board");
  const noted = game.dialog.locator("label", { hasText: "The first player can force a win" });
  await expect(noted).toHaveText([/^Vanishing/, /^6×6/, /^15×15/]);
});

test("a custom board is played only if its row fits", async ({ game, page }) => {
  await game.open("opponent=two");
  await game.openChoice("Board");
  await game.radio("Board", "Custom").click();
  await expect(game.button("In a row: one more")).toBeDisabled();
  await page.getByRole("spinbutton", { name: "Columns" }).fill("21");
  await expect(game.dialog).toContainText("Choose 3 to 20 columns");
  await expect(game.button("Play")).toBeDisabled();
  await page.getByRole("spinbutton", { name: "Columns" }).fill("4");
  await game.button("In a row: one more").click();
  await game.button("Play").click();

  await expect(game.board.getByRole("gridcell")).toHaveCount(12);
  await game.play("a1 b1 a2 b2 a3 b3");
  await expect(game.status).toHaveText("It's a draw!");
});

test("a new game ends Master's thinking at once", async ({ game, page }) => {
  // Holding the engine back keeps the question open for as long as the test needs.
  const started = page.waitForEvent("worker");
  await page.route("**/engine-*.wasm", () => {});
  await game.openFrozen("board=15x15&level=master");
  const worker = await started;
  await game.play("h8");
  await Promise.all([worker.waitForEvent("close"), game.button("New game").click()]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await game.play("g7");
  await game.robotoMoves();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("small cells take one tap to aim and one to play", async ({ game }) => {
    await game.open("opponent=two&board=15x15");
    await game.cell("h8").tap();
    await expect(game.cell("h8")).toHaveAccessibleName("h8, empty, tap again to play");
    await expect(game.status).toHaveText("Tap again to play");
    await game.cell("h9").tap();
    await expect(game.marks).toHaveCount(0);
    await game.cell("h9").tap();
    await expect(game.cell("h9")).toHaveAccessibleName(/^h9, X/);
    await expect(game.status).toHaveText("Your turn, Dragon");
    await game.play("a1");
  });

  test("a hint takes the place of an aim", async ({ game }) => {
    await game.store(MATCH_KEY, saveOf("15x15/5 a1 h8 a2 h9 a3 h10 a4 o1"));
    await game.open();
    await game.cell("e5").tap();
    await expect(game.status).toHaveText("Tap again to play");
    await game.button("Hint").tap();
    await expect(game.status).toHaveText("Here you finish your row!");
    await game.cell("e5").tap();
    await expect(game.status).toHaveText("Tap again to play");
  });

  for (const [board, aims] of [
    ["9x9", false],
    ["15x15", true],
  ]) {
    test(`on ${board} Help gives the rule for taps, which holds all game`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width: 375, height: 553 });
      await game.open(`opponent=two&board=${board}`);
      await game.button("Help").tap();
      await expect(game.dialog).toContainText(aims ? "tap again to play" : "put your mark there");
      await game.button("Play").tap();
      const changes = [
        () => {},
        () => game.button("Close the welcome").tap(),
        () => page.setViewportSize({ width: 844, height: 340 }),
        () => page.setViewportSize({ width: 1024, height: 768 }),
      ];
      for (const [index, change] of changes.entries()) {
        await change();
        const cell = game.cell(`c${index + 1}`);
        await cell.tap();
        if (aims) {
          await expect(game.status).toHaveText("Tap again to play");
          await game.hurry();
          await cell.tap();
        }
        await expect(game.marks).toHaveCount(index + 1);
      }
    });
  }

  test("a second finger neither cancels a press nor plays", async ({ game, page }) => {
    await game.open("opponent=two");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = async (id, name) => {
      const { x, y, width, height } = await game.cell(name).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [first, second] = [await finger(1, "b2"), await finger(2, "b3")];
    const brushed = { ...second, y: second.y + 40 };
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    await touch("touchMove", first, brushed);
    await touch("touchEnd", brushed);
    await expect(game.cell("b2")).toHaveAttribute("data-pressed");
    await touch("touchEnd");
    await expect(game.cell("b2")).toHaveAccessibleName(/^b2, X/);
    await expect(game.marks).toHaveCount(1);
  });

  test("a piece is hidden under the finger, shown as it lifts, and played before the next act", async ({
    game,
    page,
  }) => {
    await game.open("opponent=two");
    // No frame is ever reported, so only the next act can play the move.
    await page.evaluate(() => {
      IntersectionObserver.prototype.observe = () => {};
    });
    const session = await page.context().newCDPSession(page);
    const { x, y } = await game.cell("b2").boundingBox();
    const touchPoints = [{ x: x + 40, y: y + 40 }];
    const piece = game.cell("b2").locator(".mark");
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(piece).toHaveCSS("visibility", "hidden");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(piece).toBeVisible();
    await expect(game.marks).toHaveCount(0);

    await game.cell("a1").tap();
    await expect(game.cell("b2")).toHaveAccessibleName(/^b2, X/);
    await game.reload();
    await expect(game.cell("a1")).toHaveAccessibleName(/^a1, O/);
  });

  test("a cell lights on press and plays on release, however long the hold", async ({ game }) => {
    await game.openFrozen("opponent=two");
    const session = await game.page.context().newCDPSession(game.page);
    const touch = async (type, name) => {
      const box = name && (await game.cell(name).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "b2");
    await expect(game.cell("b2")).toHaveAttribute("data-pressed");
    await game.wait(5000);
    await game.cell("b2").dispatchEvent("contextmenu");
    await expect(game.marks).toHaveCount(0);
    await touch("touchEnd");
    await expect(game.marks).toHaveCount(1);

    await touch("touchStart", "a1");
    await touch("touchMove", "c1");
    await touch("touchEnd");
    await game.cell("c3").tap();
    await expect(game.marks).toHaveCount(2);
    await expect(game.cell("c3")).toHaveAccessibleName(/^c3, O/);
  });
});

test("a press that began in Roboto's turn is no move", async ({ game, page }) => {
  await game.openFrozen("level=master");
  await game.play("a1");
  await game.cell("c3").hover({ force: true });
  await page.mouse.down();
  await game.robotoMoves();
  await page.mouse.up();
  await expect(game.status).toHaveText("Your turn");
  await expect(game.marks).toHaveCount(2);
});
