// Covers: web/foundation/ui/tap-guard.ts
//
// A control that has just appeared under the finger ignores the tap. Every other tap counts.

import { expect, MATCH_KEY, saveOf, WIN } from "./game";
import { playOut, test } from "./rooms";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** Collects the taps that get past the guard, to whatever control. */
async function countPresses(page) {
  await page.evaluate(() => {
    window.presses = 0;
    document.addEventListener("pointerdown", () => window.presses++);
  });
  return () => page.evaluate(() => window.presses);
}

for (const byTouch of [true, false]) {
  test.describe(byTouch ? "by touch" : "by mouse", () => {
    test("a double tap on Play in Help leaves the game alone", async ({ game, page }) => {
      await game.store(MATCH_KEY, saveOf("b2 a1"));
      await game.open();
      await game.button("Help").click();
      const presses = await countPresses(page);
      await game.doubleTap(game.button("Play"), { byTouch });
      await expect(game.dialog).toBeHidden();
      await expect(game.marks).toHaveCount(2);
      await expect(game.button("Help")).toBeFocused();
      expect(await presses()).toBe(1);
    });

    test("a double tap on a board in its dialog plays no cell", async ({ game }) => {
      await game.open("opponent=two");
      await game.openChoice("Board");
      await game.doubleTap(game.radio("Board", "6×6"), { byTouch });
      await expect(game.board.getByRole("row")).toHaveCount(6);
      await expect(game.marks).toHaveCount(0);
    });

    test("a double tap on whatever opens a dialog leaves it open and untouched", async ({
      game,
      page,
    }) => {
      await game.open();
      const before = await game.stored();
      const openers = await page.locator('[aria-haspopup="dialog"]:visible').all();
      expect(openers.length).toBeGreaterThan(4);
      for (const opener of openers) {
        await game.doubleTap(opener, { byTouch, between: () => game.dialog.waitFor() });
        await expect(game.dialog).toBeVisible();
        await game.press("Escape");
      }
      const saved = ({ [MATCH_KEY]: match, ...rest }) => [JSON.parse(match).settings, rest];
      expect(saved(await game.stored())).toEqual(saved(before));
    });

    test("quick moves, Undo and a stepper take every tap", async ({ game, page }) => {
      await game.open("opponent=two&board=9x9");
      for (const cell of ["e5", "e6", "f6"]) {
        await game.hurry();
        await (byTouch ? game.cell(cell).tap() : game.cell(cell).click());
      }
      await expect(game.marks).toHaveCount(3);
      await game.doubleTap(game.button("Undo"), { byTouch });
      await expect(game.marks).toHaveCount(1);

      await game.openChoice("Board");
      await game.radio("Board", "Custom").click();
      await game.doubleTap(game.button("Rows: one more"), { byTouch });
      await expect(page.getByRole("spinbutton", { name: "Rows" })).toHaveValue("11");
    });
  });
}

test("a double tap on Next in a lesson asks for no hint", async ({ game, page }) => {
  await game.open();
  await page.locator(".mode", { hasText: "Learn" }).dispatchEvent("click");
  await page.locator(".path button").first().click();
  await page.locator(".cell:has(.hand)").click();
  const between = () => expect(game.button("Hint")).toBeEnabled();
  await game.doubleTap(game.button("Next"), { between });
  await expect(game.button("Hint")).toBeEnabled();
  await expect(page.locator(".cell .hand")).toHaveCount(0);
});

test("a double tap on Play again online does not resign", async ({ meet, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const { host, guest } = await meet();
  await playOut(WIN, host, guest);
  await guest.button("Play again").click();
  const between = () => expect(host.button("Resign")).toBeEnabled();
  await host.doubleTap(host.button("Play again"), { between });
  await expect(host.dialog).toBeHidden();
  await host.button("Resign").click();
  await expect(host.dialog).toBeVisible();
});

test("a button that changes while it is pressed does nothing", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 c3 b2", { settings: { level: "master" } }));
  await game.openFrozen();
  await game.play("c1");
  await game.button("New game").hover();
  await page.mouse.down();
  await game.robotoMoves();
  await expect(game.button("Play again")).toBeVisible();
  await page.mouse.up();
  await expect(game.marks).toHaveCount(6);
});

test("keys and screen readers are never ignored", async ({ game }) => {
  await game.open("opponent=two");
  await game.openChoice("Board");
  await game.doubleTap(game.radio("Board", "6×6"));
  await game.cell("c3").press("Enter");
  await game.cell("c4").evaluate((cell) => cell.click());
  await expect(game.marks).toHaveCount(2);
});

test("an Enter that is held down presses only once", async ({ game, page }) => {
  const holdEnter = async (name) => {
    await game.button(name).focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  };
  await game.open("opponent=two");
  await game.play("a1 b1 a2");
  await game.button("New game").click();
  await holdEnter("Undo");
  await expect(game.marks).toHaveCount(3);
  await holdEnter("Help");
  await expect(game.dialog).toBeVisible();
});

test("by the browser's own times, a tap counts again after a short pause", async ({
  game,
  page,
}) => {
  await game.open("opponent=two");
  await game.openChoice("Board");
  await page.evaluate(() => delete MouseEvent.prototype.timeStamp);
  const { x, y, width, height } = await game.radio("Board", "6×6").boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const clickAt = async (seconds) => {
    const click = { x: x + width * 0.4, y: y + height / 2, button: "left", clickCount: 1 };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", {
        ...click,
        type,
        timestamp: start + seconds,
      });
    }
  };
  for (const seconds of [0, 0.3, 0.6]) await clickAt(seconds);
  await expect(game.board.getByRole("row")).toHaveCount(6);
  await expect(game.marks).toHaveCount(0);
  await clickAt(1.1);
  await expect(game.marks).toHaveCount(1);
});
