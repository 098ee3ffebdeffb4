// Covers: web/features/online

import { test } from "../game";
import { checksOf, eachDialog, tap } from "./walk";

async function walk({ game, page, visit }, query, inspect) {
  await page.goto(`./?${query}&room=${"a".repeat(20)}`);
  await page.locator(".connecting button").first().waitFor();
  await inspect("no such room", page);
  await game.open("clock=60");
  await tap(page, ".mode", 2);
  const link = `${await game.invite.inputValue()}&${query}`;
  await inspect("the invitation", page);
  await eachDialog(page, inspect, { "the class code": () => tap(page, ".actions button", 1) });

  const guest = (await visit(link)).page;
  await guest.locator(".join").waitFor();
  await inspect("joining", guest);
  await tap(guest, ".join");
  await guest.locator(".reactions").waitFor();
  await inspect("a game in a room", guest);
  const watcher = (await visit(link)).page;
  await watcher.locator(".room-note").waitFor();
  await inspect("watching", watcher);
  await eachDialog(page, inspect, {
    "a room's settings": () => tap(page, ".tools button", 2),
    character: () => tap(page, ".card", 0),
    invite: () => tap(page, ".actions button", 0),
    "new room": () => tap(page, ".actions button", 1),
    resign: () => tap(page, ".actions button", 2),
  });

  await tap(guest, ".actions button", 2);
  await tap(guest, "dialog .even button", 1);
  await tap(guest, ".again");
  await page.locator(".praise").waitFor();
  await tap(guest, ".mode", 0);
  await page.locator(".card-asleep").waitFor();
  await inspect("a resignation, an offer and a player away", page);

  await tap(page, ".again");
  await guest.locator(".call-bar").waitFor();
  await inspect("a call to a room", guest);
  await tap(page, ".actions button", 1);
  await tap(page, "dialog .primary");
  await game.invite.waitFor();
  await tap(page, ".mode", 2);
  await page.locator(".room-list li").nth(1).waitFor();
  await inspect("the list of rooms", page);
  await guest.goto(link);
  await guest.locator(".call-bar").waitFor();
  await inspect("the offer of a new room", guest);

  await page.route("**/service.json", (route) => route.fulfill({ json: { rooms: false } }));
  await page.reload();
  await tap(page, ".connecting summary");
  await inspect("a site with no online play", page);
}

for (const [title, check] of checksOf(walk)) test(title, check);
