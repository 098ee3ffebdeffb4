// Covers: web/features/review web/features/records

import { MATCH_KEY, SCHOOL_URL, saveOf, test } from "../game";
import { checksOf, eachDialog, stopAndGoBack, tap } from "./walk";

test.use({ baseURL: SCHOOL_URL });

async function walk({ game, page }, query, inspect) {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open(query);
  await game.play("a3");
  await game.gameIsKept();
  await game.open("game=9x9+e5+a1+e6+a2+e4+a3+e3+a4+e2");
  await page.locator(".graph-curve").waitFor({ state: "attached" });
  await page.locator(".best-line").first().waitFor();
  await inspect("the analysis board", page);
  await tap(page, ".tool-grid button", 4);
  await page.locator("textarea").fill("d4 d4");
  await tap(page, "dialog .primary");
  await page.getByRole("alert").waitFor();
  await inspect("a record that is refused", page);
  await page.locator("textarea").fill("(;RU[Renju]PB[Mia];B[aa];W[ba]C[Oh];B[bb])(;B[aa])(;B[?])");
  await tap(page, "dialog .primary");
  await page.locator("select").first().waitFor();
  await tap(page, ".offer");
  await page.locator(".tried-moves li").nth(5).waitFor();
  await tap(page, ".game-moves button", 1);
  await inspect("a record with notes", page);
  await eachDialog(page, inspect, { share: () => tap(page, '.tools [aria-haspopup="dialog"]') });
  await tap(page, ".tool-grid button", 3);
  await page.locator(".set-up").waitFor();
  await inspect("set-up", page);
  await page.goBack();
  await tap(page, ".tool-grid button", 6);
  await page.locator(".my-game").waitFor();
  await inspect("my games", page);

  const stop = stopAndGoBack(page, inspect);
  await page.goto("./?game=a1+b2+c3+b1+c1+b3");
  await page.locator(".actions .primary").click();
  await stop("another try", ".hint");
  await stop("a review", ".cell .hand");
}

for (const [title, check] of checksOf(walk)) test(title, check);
