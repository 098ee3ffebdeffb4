// Covers: web/features/online src/cli/serve_command.cpp

import { readFileSync } from "node:fs";
import { DRAW, expect, Game, MATCH_KEY, saveOf, WIN } from "./game";
import { listedRooms, playOut, ROOMS_KEY, returnToRoom, test } from "./rooms";

test("two friends play, react and play again, while a third watches", async ({
  game: host,
  visit,
}) => {
  const sent = [];
  host.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(payload)),
  );
  await host.open();
  await host.rename("one", "Mia");
  const link = await host.makeRoom();
  await expect(host.page).toHaveURL(link);
  await expect(host.page.locator(".qr")).toBeHidden();
  await expect(host.page.getByText("works only on this computer")).toBeVisible();

  const [guest, watcher] = await Promise.all([visit(link), visit(link)]);
  await expect(watcher.status).toHaveText("Unicorn wants to play!");
  await expect(host.status).toHaveText("Waiting for a friend…");
  await guest.page.getByRole("radio", { name: "Fox" }).click();
  await guest.button("Join").click();
  await expect(host.news).toHaveText("Fox has joined.");
  await expect(watcher.page.getByText("you are watching")).toBeVisible();
  for (const name of ["Hint", "Undo", "Join"]) await expect(guest.button(name)).toBeHidden();

  await host.button("Invite").click();
  await expect(host.invite).toHaveValue(link);
  await expect(host.page.locator(".qr")).toBeHidden();
  await host.press("Escape");

  await playOut(WIN, host, guest);
  await expect(host.status).toHaveText("You win!");
  await expect(guest.status).toHaveText("Unicorn wins!");
  await expect(watcher.strikes).toHaveCount(1);
  await guest.button("Well played!").click();
  await expect(host.news).toHaveText("Fox: Well played!");
  await expect(watcher.card("two").locator(".bubble")).toHaveAttribute("data-reaction", "clap");

  await guest.button("Play again").click();
  await expect(host.news).toHaveText("Fox wants to play again.");
  await expect(guest.button("Asked…")).toBeDisabled();
  await host.button("Play again").click();
  await expect(watcher.status).toHaveText("Fox is thinking…");
  await expect(watcher.cell("b2")).toBeDisabled();
  await playOut(DRAW, guest, host);
  await host.expectScore("1-1-0");
  await guest.expectScore("0-1-1");
  await watcher.expectScore("1-1-0");

  const [{ token }] = JSON.parse((await host.stored())[ROOMS_KEY]).tickets;
  expect(sent[0]).toContain(token);
  expect(link).not.toContain(token);
  expect(sent.join()).not.toContain("Mia");
});

test("a seat survives a reload, a second tab and a visit to Roboto", async ({
  game,
  meet,
  context,
}) => {
  await game.store(MATCH_KEY, saveOf("c3 a1", { streak: 2 }));
  const { host, guest, link } = await meet();
  await playOut("b2 a1", host, guest);
  await Promise.all([host.reload(), guest.reload()]);
  await playOut("b1 b3", host, guest);

  await host.button("Roboto").click();
  await expect(host.page).not.toHaveURL(/room/);
  await expect(host.marks).toHaveCount(2);
  await host.expectScore("2-0-0");
  await expect(guest.card("two")).toContainText("away");
  await expect(guest.status).toHaveText("Unicorn is away.");
  await host.choose("Board", "6×6");
  await returnToRoom(host);
  await expect(host.page).toHaveURL(link);
  await expect(guest.news).toHaveText("Unicorn is back.");

  const second = new Game(await context.newPage());
  await second.open(link);
  await second.play("c1");
  await expect(host.marks).toHaveCount(5);
});

test("a room has the current board, and another board is another room", async ({ game, page }) => {
  await game.open("board=6x6/4");
  const link = await game.makeRoom();
  await expect(page.locator(".cell")).toHaveCount(36);
  await game.button("Two players").click();
  await returnToRoom(game);
  await expect(game.invite).toHaveValue(link);

  await game.button("New room").click();
  await game.radio("Board", "9×9").click();
  await game.button("Make the room").click();
  await expect(page.locator(".cell")).toHaveCount(81);
  await expect(game.invite).not.toHaveValue(link);
  await page.goBack();
  await expect(game.invite).toHaveValue(link);

  await game.button("Roboto").click();
  await expect(page.locator(".cell")).toHaveCount(36);
  await game.choose("Board", "3×3");
  await game.button("Online").click();
  await expect(listedRooms(game)).toHaveText([/Waiting for a friend… 6×6/, /9×9/]);
  await game.button("New room").click();
  await expect(game.invite).not.toHaveValue(link);
  await expect(page.locator(".cell")).toHaveCount(9);
});

test("by keyboard alone: join, move, change character and resign", async ({
  game: host,
  visit,
}) => {
  await host.open();
  const guest = await visit(await host.makeRoom());
  await guest.tabTo(guest.page.getByRole("radio", { name: "Dragon" }));
  await guest.press("ArrowRight Tab Enter");
  await expect(guest.cell("a1")).toBeFocused();
  await expect(host.cell("a1")).toBeFocused();
  await host.press("ArrowRight Enter");
  await expect(guest.news).toHaveText("Unicorn played b1.");
  await guest.press("Space");
  await expect(host.news).toHaveText("Cat played a1.");

  await guest.tabTo(guest.card("one"));
  await guest.press("Enter");
  await guest.tabTo(guest.radio("Character", "Cat"));
  await guest.press("ArrowRight Enter");
  await expect(host.card("two")).toContainText("Dog");

  await guest.tabTo(guest.button("Resign"));
  await guest.press("Enter Tab Enter");
  await expect(guest.dialog).toBeHidden();
  await expect(host.status).toHaveText("Your turn");
  await guest.press("Enter Tab Tab Enter");
  await expect(host.status).toHaveText("Dog gave up. You win!");
  await expect(guest.button("Play again")).toBeFocused();
  await guest.expectScore("0-0-1");

  await guest.button("Review").click();
  await expect(guest.page.getByRole("slider")).toBeEnabled();
  await guest.button("Back").click();
  await expect(guest.status).toHaveText("You gave up. Unicorn wins!");
});

test("the clock waits for Start, and then for no dialog and no hidden tab", async ({ meet }) => {
  const { host, guest } = await meet("clock=5");
  await expect(host.timer).toHaveText("5 s");
  await guest.button("Start").click();
  await host.button("Help").click();
  await host.setHidden(true);
  await expect(guest.status).toHaveText("Time is up! Your turn");
});

test("with storage blocked, a seat still survives a reload", async ({ meet }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("denied", "SecurityError");
      };
    });
  const { host, guest } = await meet("", { prepare });
  await guest.reload();
  await playOut("b2 a1", host, guest);
  expect(await guest.stored()).toEqual({});
});

test("tokens of format 1 are read, and only old ones are dropped", async ({ game, page }) => {
  const fixture = readFileSync("tests/data/saves/rooms-1.json", "utf8");
  const [unanswered, recent] = JSON.parse(fixture).tickets;
  await game.store(ROOMS_KEY, fixture);
  await page.clock.setFixedTime(unanswered.usedAt + 1000);
  // The room that was in play is not on this server, so Online makes another without a word.
  await game.open();
  const link = await game.makeRoom();
  const { tickets, version, latest } = JSON.parse((await game.stored())[ROOMS_KEY]);
  expect({ version, latest }, "release 1 can still read it").toEqual({
    version: 1,
    latest: JSON.parse(fixture).latest,
  });
  expect(tickets).toMatchObject([
    { room: new URL(link).searchParams.get("room"), token: unanswered.token },
    { room: recent.room, token: recent.token },
  ]);
});

test("a link to no room says so, also with a letter missing or added", async ({ game }) => {
  await game.page.goto("./?room=K7Q2K7Q2K7Q2K7Q2K7Q2.");
  await expect(game.status).toContainText("There is no such room");
  await game.button("New room").click();
  await game.button("Make the room").click();
  await expect(game.invite).toBeVisible();

  const link = await game.invite.inputValue();
  for (const wrong of [link.slice(0, -1), `${link}x`, `${link.slice(0, -5)}-${link.slice(-5)}`]) {
    await game.page.goto(wrong);
    await expect(game.status).toContainText("There is no such room");
  }
});

test("outside a room there is no socket, and none of its code is fetched", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await game.play("b2");
  expect(fetched.join()).not.toMatch(/room-screen|api/);
  const [socket] = await Promise.all([page.waitForEvent("websocket"), game.makeRoom()]);
  expect(fetched.join()).toMatch(/room-screen/);
  await Promise.all([socket.waitForEvent("close"), game.button("Roboto").click()]);
});

test("nor is there once the player's only game has ended", async ({ meet }) => {
  const { host, guest } = await meet();
  await playOut(WIN, host, guest);
  await host.button("Roboto").click();
  const fetched = [];
  host.page.on("request", (request) => fetched.push(request.url()));
  await host.reload();
  await host.play("b2");
  await expect(host.marks).toHaveCount(2);
  expect(fetched.join()).not.toMatch(/room-screen|api/);
});
