// Covers: web/features/online web/state/rooms src/room
//
// Players who are elsewhere: sending the link, at Roboto, in Review or in another room.

import { expect, WIN } from "./game";
import { listedRooms, playOut, returnToRoom, test } from "./rooms";

test("a game waits for a host who is sending its link", async ({ game: host, visit }) => {
  await host.open("clock=5");
  const link = await host.makeRoom();
  await host.setHidden(true);
  const guest = await visit(link);
  await guest.button("Join").click();
  await expect(guest.status).toHaveText("Waiting for Unicorn…");
  await expect(guest.button("Start")).toBeHidden();

  await host.setHidden(false);
  await expect(guest.button("Start")).toBeVisible();
  await guest.setHidden(true);
  await host.play("b2");
  await expect(host.status).toHaveText("Waiting for Dragon…");
  await expect(host.timer).not.toHaveAttribute("data-running");
  await guest.setHidden(false);
  await expect(host.timer).toHaveAttribute("data-running");
});

test("a host is told once of a friend who joined and left", async ({ game: host, visit }) => {
  await host.open();
  const link = await host.makeRoom();
  await host.button("Roboto").click();
  const guest = await visit(link);
  await guest.button("Join").click();
  await expect(host.notice).toHaveText("Dragon has joined.");
  await guest.page.goto("about:blank");
  await expect(host.notice).toHaveText("Dragon has joined, but is away.");
  await host.button("Go to the room").click();
  await expect(host.card("two")).toContainText("away");
  await host.button("Roboto").click();
  await host.play("b2");
  await expect(host.marks).toHaveCount(2);
  await expect(host.notice).toBeHidden();
  await guest.open(link);
  await expect(host.notice).toContainText("Dragon");
});

test("a host at Roboto hears who has joined, also after a reload", async ({
  game: host,
  visit,
}) => {
  await host.open();
  const link = await host.makeRoom();
  await host.button("Roboto").click();
  await host.reload();
  const guest = await visit(link);
  await guest.button("Join").click();
  await expect(host.notice).toHaveText("Dragon has joined.");
  await expect(guest.card("two")).toContainText("away");
  await host.button("Go to the room").click();
  await playOut("b2 a1", host, guest);
  await expect(host.notice).toBeHidden();
});

test("a reviewer sees Again?, and is brought back for a rematch of their own", async ({ meet }) => {
  const { host, guest, link } = await meet();
  await playOut(WIN, host, guest);
  await guest.button("Review").click();
  await host.button("Play again").click();
  await expect(guest.notice).toHaveText("Unicorn: Again?");
  await guest.button("Play again").click();
  await expect(guest.page).toHaveURL(link);
  await playOut(WIN, guest, host);

  await guest.button("Play again").click();
  await guest.button("Review").click();
  await expect(host.card("two")).toContainText("away");
  await host.button("Play again").click();
  await expect(guest.page).toHaveURL(link);
  await playOut("b2 a1", host, guest);
});

test("the friend is offered the new room, and a picked character stays", async ({
  game: host,
  visit,
}) => {
  await host.open();
  const guest = await visit(await host.makeRoom());
  await guest.page.getByRole("radio", { name: "Fox" }).click();
  await guest.button("Join").click();
  await guest.button("Resign").click();
  await guest.button("Yes, resign").click();
  await expect(host.status).toHaveText("Fox gave up. You win!");
  await expect(host.button("Review"), "there is no move to review").toBeHidden();

  await guest.button("New room").click();
  await guest.radio("Board", "6×6").click();
  await guest.dialog.getByRole("radio", { name: "15 s" }).click();
  await guest.button("Make the room").click();
  await expect(host.notice).toHaveText("Fox has made a new room.");
  await host.page.setViewportSize({ width: 375, height: 553 });
  await host.button("Go to the new room").click();
  await expect(host.status).toHaveText("Fox wants to play!");
  for (const term of ["6×6 · four in a row", "15 s"]) {
    await expect(host.page.locator(".lobby").getByText(term)).toBeInViewport({ ratio: 1 });
  }
  await host.button("Join").click();
  await guest.play("c3");
});

test("two friends who both make a new room still meet", async ({ meet }) => {
  const { host, guest } = await meet();
  await playOut(WIN, host, guest);
  for (const player of [host, guest]) await player.button("New room").click();
  await host.button("Make the room").click();
  await expect(guest.page.locator(".call-bar p")).toHaveText("Unicorn has made a new room.");
  await guest.button("Make the room").click();
  await expect(host.notice).toHaveText("Dragon has made a new room.");
  await host.button("Go to the new room").click();
  await host.button("Join").click();
  await playOut("b2 a1", guest, host);
});

test("an offer made in mid-game does not follow the friend into the new room", async ({ meet }) => {
  const { host, guest } = await meet();
  await playOut("b2 a1", host, guest);
  await host.button("New room").click();
  await host.button("Make the room").click();
  await expect(guest.button("Go to the new room")).toBeVisible();
  // It is the host's turn in the old room, and a call back there would have them swap rooms.
  await expect(guest.card("two")).toContainText("away");
  await expect(host.notice).toBeHidden();
  await guest.button("Go to the new room").click();
  await guest.button("Join").click();
  await playOut("c3 a1", host, guest);
  await expect(guest.notice).toBeHidden();
});

test("after both have timed out, a player who leaves on their turn loses", async ({ meet }) => {
  const { host, guest } = await meet("clock=5");
  await playOut("b2 a1", host, guest);
  await expect(guest.status).toHaveText("Time is up! Your turn");
  await expect(guest.button("Start")).toBeVisible();
  await host.button("Roboto").click();
  await expect(guest.card("two")).toContainText("away");
  await guest.button("Start").click();
  await expect(guest.status).toHaveText("Unicorn stayed away. You win!");
  await expect(host.notice).toHaveText("Online: You stayed away. Dragon wins!");
});

test("Online leads an invited friend, a player and a watcher back to their rooms", async ({
  game: host,
  visit,
}) => {
  await host.open();
  const first = await host.makeRoom();
  const [guest, watcher] = await Promise.all([visit(first), visit(first)]);
  await expect(guest.button("Join")).toBeVisible();
  await guest.button("Roboto").click();
  await returnToRoom(guest);
  await guest.button("Join").click();
  await expect(watcher.page.getByText("you are watching")).toBeVisible();
  await watcher.button("Roboto").click();
  await host.play("b2");
  await watcher.button("Online").click();
  await expect(listedRooms(watcher)).toHaveText([/^Unicorn and Dragon/]);

  await guest.button("New room").click();
  await guest.button("Make the room").click();
  await expect(guest.invite).toBeVisible();
  await guest.button("Online").click();
  await expect(listedRooms(guest)).toHaveText([/^Unicorn: Your turn/, /^Waiting for a friend/]);

  // The list is the server's word, not the device's memory.
  await host.button("Resign").click();
  await host.button("Yes, resign").click();
  await expect(listedRooms(guest).first()).toContainText("Unicorn gave up. You win!");
  await listedRooms(guest).first().click();
  await expect(guest.page).toHaveURL(first);
});
