// Covers: web/features/tournament

import { FREE_CELL } from "../../../tools/harness/free-cell";
import { test } from "../game";
import { checksOf, tap } from "./walk";

async function walk({ page, visit }, query, inspect) {
  const stop = async (name, where, ready) => {
    await where.locator(ready).first().waitFor();
    await inspect(name, where);
  };
  await page.goto(`./?${query}&join=BBBBBB`);
  await stop("a wrong code", page, ".class-code-form");
  await page.goto("./?tournament=new&board=3x3/3");
  await stop("the set-up", page, ".class-set-up");
  await page.locator('input[value="60"]').click();
  await tap(page, ".class-set-up .primary");
  const link = `./?${query}&join=${await page.locator(".class-code").inputValue()}`;

  const pupil = (await visit(link)).page;
  await stop("picking an animal", pupil, ".class-join");
  await pupil.locator('input[value="unicorn"]').click();
  await tap(pupil, ".class-join .primary");
  await pupil.locator(".class-me").waitFor();
  const rival = (await visit(link)).page;
  await tap(rival, ".class-join .primary");
  await stop("the projector", page, ".standings tbody tr:nth-child(2)");
  await tap(page, ".projector-controls .primary");
  await pupil.locator(FREE_CELL).first().waitFor();
  await tap(page, ".standing-name", 1);
  await stop("a pupil, for the teacher", page, "dialog");
  await tap(page, "dialog .even button", 1);
  await stop("waiting", pupil, ".class-me");
  await tap(page, ".projector-players .button-row button");
  const players = [pupil, rival];
  await pupil.locator(FREE_CELL).first().waitFor();
  for (const [turn, cell] of [0, 1, 3, 4, 6].entries())
    await players[turn % 2].locator(`${FREE_CELL}[data-index="${cell}"]`).click();
  await rival.locator(FREE_CELL).first().waitFor();
  await stop("a tournament's game", pupil, ".reactions");
  await inspect("the standings", page);

  for (const phase of ["running", "finishing"]) {
    await tap(page, `.projector-controls[data-phase="${phase}"] > button`);
    await tap(page, "dialog .even button", 1);
  }
  await stop("the podium", pupil, ".podium-step");
}

for (const [title, check] of checksOf(walk)) test(title, check);
