// Covers: web/features/game web/features/help web/features/settings web/features/welcome

import { expect, MATCH_KEY, saveOf, test, WIN } from "./game";

const html = (game) => game.page.locator("html");

test("a name is trimmed, used, and kept; Enter or the button confirms", async ({ game, page }) => {
  await game.open();
  await game.rename("one", "  Mia ");
  await expect(game.status).toHaveText("Your turn, Mia");
  await game.reload();
  await game.card("one").click();
  await page.getByRole("textbox").fill("Ann");
  await game.button("Save name").click();
  await expect(game.status).toHaveText("Your turn, Ann");
  await game.card("one").click();
  await game.button("Remove name").click();
  await expect(page.getByRole("textbox")).toHaveValue("");
  await game.button("Bring the name back").click();
  await expect(page.getByRole("textbox")).toHaveValue("Ann");
  await game.button("Remove name").click();
  await game.press("Escape");
  await expect(game.status).toHaveText("Your turn");
  expect(JSON.stringify(await game.stored())).not.toContain("Ann");
});

test("an empty or long name gets a message in place", async ({ game, page }) => {
  await game.open();
  await game.rename("one", "   ");
  await expect(game.dialog).toContainText("Type a name first.");
  await page.getByRole("textbox").fill("W".repeat(16));
  await page.keyboard.press("Enter");
  await expect(game.dialog).toContainText("15 characters or fewer");
  await expect(page.getByRole("textbox")).toHaveValue("W".repeat(16));
});

test("any name shows as typed and fits, on the smallest screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("opponent=two&clock=60");
  const family = "👨‍👩‍👧‍👦";
  for (const name of [
    "<b>Al</b>",
    "Õie",
    "李",
    "مريم",
    family.repeat(15),
    "W".repeat(9),
    "W".repeat(15),
  ]) {
    await game.rename("one", name);
    await expect(game.card("one").locator("bdi")).toHaveText(name);
    await expect(game.status).toContainText(name);
    for (const [inner, outer] of [
      [".card-text", ".card"],
      [".status", ".status-line"],
    ]) {
      const text = await page.locator(inner).first().boundingBox();
      const room = await page.locator(outer).first().boundingBox();
      expect(text.height, `${name} in ${outer}`).toBeLessThan(room.height + 1);
      expect(text.x + text.width, `${name} in ${outer}`).toBeLessThanOrEqual(room.x + room.width);
    }
  }
});

test("the same name twice can be told apart", async ({ game }) => {
  await game.open("opponent=two");
  await game.rename("one", "Al");
  await game.rename("two", "Al");
  await game.play(WIN);
  await expect(game.status).toHaveText("Al (X) wins!");
});

test("the sides never share a character, and characters can be the marks", async ({ game }) => {
  await game.open("opponent=two");
  await game.card("one").click();
  await expect(game.radio("Character", "Dragon")).toHaveCount(0);
  await game.radio("Character", "Fox").click();
  await game.dialog.getByRole("switch", { name: "Characters as marks" }).click();
  await game.button("Close").click();
  await game.play("a1 b1");
  await expect(game.cell("a1").locator("img")).toHaveAttribute("src", /fox/);
  await expect(game.cell("b1").locator("img")).toHaveAttribute("src", /dragon/);
});

test("each theme has its own font, fetched only when it is chosen", async ({ game, page }) => {
  const loadedFonts = () =>
    page.evaluate(async () => {
      await document.fonts.ready;
      return [...document.fonts].filter((font) => font.status === "loaded").map((f) => f.family);
    });
  await game.open();
  await expect.poll(loadedFonts).toEqual(["Fredoka"]);
  for (const [theme, font] of [
    ["Notepad", "Patrick Hand"],
    ["Blossom", "Madimi One"],
    ["Garden", "Baloo 2"],
    ["Night", "Nunito"],
  ]) {
    expect(await loadedFonts()).not.toContain(font);
    await game.choose("Theme", theme);
    await expect.poll(loadedFonts).toContain(font);
  }
});

test("Night follows a dark system until a theme is chosen", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await expect(html(game)).toHaveAttribute("data-theme", "night");
  await game.choose("Theme", "Pastel");
  await game.reload();
  await expect(html(game)).toHaveAttribute("data-theme", "pastel");
});

test("in Notepad I am green and they are red, whichever mark we play", async ({ game }) => {
  await game.open("theme=notepad&opponent=two&mark=o");
  await game.play(WIN);
  const [green, red] = ["rgb(20, 103, 47)", "rgb(181, 35, 28)"];
  await expect(game.cell("a1").locator(".mark-ink")).toHaveCSS("stroke", green);
  await expect(game.cell("b1").locator(".mark-ink")).toHaveCSS("stroke", red);
  await expect(game.strikes).toHaveCSS("stroke", green);
  await expect(game.status).toHaveCSS("color", green);
});

test("presets set several things in one tap", async ({ game, page }) => {
  const apply = async (name) => {
    await game.button("Settings").click();
    await game.dialog.getByRole("button", { name }).click();
  };
  await game.openFrozen();
  await apply("Coffee break");
  await expect(html(game)).toHaveAttribute("data-theme", "notepad");
  await expect(game.timer).toHaveText("15 s");
  await game.button("Start").click();
  await expect(game.status).toContainText("Coin flip");

  await apply("Classic");
  await expect(page.getByRole("button", { name: "Level: Master" })).toBeVisible();
  await expect(game.card("one")).toContainText("You play X");

  await apply("Little ones");
  await expect(html(game)).toHaveAttribute("data-theme", "notepad");
  await game.button("Play").click();
  await game.play("b2");
  await expect(game.cell("b2").locator("img")).toBeVisible();
});

test("the welcome stays for one game, or until it is used", async ({ game, page }) => {
  const welcome = page.getByRole("region", { name: /Welcome/ });
  await game.open("opponent=two");
  await welcome.getByRole("button", { name: "Name" }).click();
  await page.getByRole("textbox").fill("Mia");
  await game.radio("Character", "Fox").click();
  await game.button("Close").click();
  await expect(game.status).toHaveText("Your turn, Mia");
  await game.play(WIN);
  await expect(welcome).toBeVisible();
  await game.button("Play again").click();
  await expect(welcome).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await welcome.getByRole("button", { name: "Classic" }).click();
  await expect(game.cell("a1")).toBeFocused();
  await game.reload();
  await expect(welcome).toBeHidden();
});

test("Help shows the board's rules, and closes in three ways", async ({ game, page }) => {
  await game.open("board=6x6");
  for (const close of [
    () => game.button("Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(5, 400),
  ]) {
    await game.button("Help").click();
    await expect(game.dialog).toContainText("four in a row");
    await expect(game.dialog.getByRole("figure")).toHaveCount(3);
    await close();
    await expect(game.dialog).toBeHidden();
    await expect(game.button("Help")).toBeFocused();
  }
  await expect(game.marks).toHaveCount(0);
});

test("Help explains the screen, and folds away what is for grown-ups", async ({ game }) => {
  await game.open();
  await game.button("Help").click();
  await expect(game.dialog.getByRole("listitem")).toHaveText([
    /card/,
    /score/,
    /clock/,
    /Hint/,
    /Undo/,
  ]);
  const tips = game.dialog.getByText(/voice pack|silent switch|Add to Home Screen/);
  await expect(tips.first()).toBeHidden();
  await game.dialog.getByText("For grown-ups").click();
  await expect(tips.filter({ visible: true })).toHaveCount(3);
});

test.describe("in an Estonian browser", () => {
  test.use({ locale: "et-EE" });

  test("the game is in Estonian until another language is chosen", async ({ game, page }) => {
    await game.open();
    await expect(page).toHaveTitle("Trips-traps-trull");
    await expect(html(game)).toHaveAttribute("lang", "et");
    await game.button("Seaded").click();
    await expect(game.radio("Kujundus", "Aed")).toBeVisible();
    await game.radio("Keel", "English").click();
    await game.reload();
    await expect(game.status).toHaveText("Your turn");
  });
});

test("a settings link applies once and leaves the address", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open(
    "opponent=two&Level=HARD&board=6x6/4&mark=o&first=them&clock=30&theme=garden&lang=en&sound=off&speech=on&pieces=characters&from=school",
  );
  await expect(page).toHaveURL(/\/\?from=school$/);
  await expect(game.notice).toBeHidden();
  await expect(game.status).toHaveText("Your turn, Dragon");
  await expect(game.timer).toHaveText("30 s");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(html(game)).toHaveAttribute("data-theme", "garden");
  await game.play("f6");
  await game.reload();
  await expect(game.cell("f6")).toHaveAccessibleName(/^f6, X/);
  await game.button("Roboto").click();
  await expect(game.marks).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Level: Hard" })).toBeVisible();
});

test("a bad value in a link is ignored, with a notice", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open("board=99x99&theme=<i>&level=easy&lang=%ED%A0%80&clock=");
  await expect(game.notice).toContainText("ignored: board=99x99, theme=<i>");
  await expect(game.page.getByRole("button", { name: "Level: Easy" })).toBeVisible();
  await expect(game.marks).toHaveCount(2);
  await game.button("Close").click();
  await expect(game.notice).toBeHidden();
});
