// Covers: web/features/online

import { expect } from "./game";
import { decodeQrCode } from "./qr-code";
import { listedRooms, playOut, test } from "./rooms";

test.use({ expectedErrors: /WebSocket connection|Failed to load resource/ });

/** The page's own time can then jump, as over a sleep. */
const withClock = (page) => page.clock.install();

test("a move made while the network is down shows at once, and lands once", async ({
  meet,
  throughNetwork,
}) => {
  const network = await throughNetwork();
  const { host, guest } = await meet("", { site: network.url });
  expect(await guest.page.evaluate(() => isSecureContext)).toBe(false);
  await host.play("b2");
  await expect(guest.status).toHaveText("Your turn");

  network.fail();
  await guest.cell("a1").click();
  await expect(guest.cell("a1")).toHaveAccessibleName("a1, empty, your move is on its way");
  await expect(guest.cell("a1").locator(".mark")).toBeVisible();
  await guest.cell("c3").click({ force: true });
  await expect(guest.status).toHaveText("Reconnecting…");
  await expect(host.card("two")).toContainText("away");

  network.mend();
  await guest.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(guest.cell("a1")).toHaveAccessibleName(/^a1, O/);
  await expect(host.status).toHaveText("Your turn");
  await expect(host.marks).toHaveCount(2);
  await guest.button("Invite").click();
  await expect(guest.invite).toHaveValue(guest.page.url());
});

test("a dead link is found, and a command with no answer goes again under its id", async ({
  meet,
  throughNetwork,
}) => {
  const network = await throughNetwork();
  const sent = [];
  const prepare = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  const { host, guest } = await meet("", { site: network.url, prepare });

  network.loseAnswers();
  await host.play("b2");
  await expect(guest.status).toHaveText("Your turn");
  expect(sent).toContain('{"type":"ping"}');

  network.loseAnswers();
  await guest.cell("a1").click();
  await expect(guest.status).toHaveText("Sending your move…");
  await host.play("c3");
  await expect(guest.marks).toHaveCount(3);
  const moves = () => sent.filter((message) => message.includes('"play"'));
  await expect.poll(() => moves().length).toBeGreaterThan(1);
  expect(new Set(moves()).size).toBe(1);
});

test("a phone that wakes shows the move that it missed, and the server's clock", async ({
  meet,
  throughNetwork,
}) => {
  const network = await throughNetwork();
  const { host, guest } = await meet("clock=60", { site: network.url, prepare: withClock });
  // Before the guest's first move, the clock would wait for them.
  await playOut("c3 a1", host, guest);
  await guest.page.clock.pauseAt((await guest.page.evaluate(() => Date.now())) + 1000);
  await guest.setHidden(true);
  network.loseAnswers();
  await host.play("b2");
  await expect(host.timer).not.toHaveText("60 s");

  await guest.setHidden(false);
  await expect(guest.status).toHaveText("Your turn");
  await expect(guest.timer).toHaveText(/^[45]\d s$/);
  await expect(guest.news).toHaveText("Unicorn played b2.");
  await expect(host.news).toHaveText("You played b2.");
});

test("a move, a resignation and a request for a rematch all outlive a reload", async ({
  meet,
  throughNetwork,
}) => {
  const network = await throughNetwork();
  const { host, guest } = await meet("", { site: network.url });
  const reloadOffline = async (promise) => {
    await expect(guest.page.getByText(promise)).toBeVisible();
    await guest.page.reload();
    await expect(guest.page.getByText(promise)).toBeVisible();
    network.mend();
  };
  await host.play("b2");
  await expect(guest.status).toHaveText("Your turn");
  network.failApi();
  await guest.cell("a1").click();
  await reloadOffline("Your move is sent when it is back");
  await host.play("c3");

  await expect(guest.marks).toHaveCount(3);
  network.failApi();
  await guest.button("Resign").click();
  await guest.button("Yes, resign").click();
  await expect(guest.cell("a2")).toBeDisabled();
  await reloadOffline("You resign when it is back");
  await expect(guest.status).toHaveText("You gave up. Unicorn wins!");

  network.failApi();
  await guest.button("Play again").click();
  await expect(guest.button("Asking…")).toBeVisible();
  await reloadOffline("Your friend is asked when it is back");
  await expect(guest.button("Asked…")).toBeVisible();
  await expect(host.page.getByText("Again?")).toBeVisible();
});

test("a move that comes too late is reported, and two turns missed while away lose", async ({
  meet,
  throughNetwork,
}) => {
  const network = await throughNetwork();
  const { host, guest } = await meet("clock=5&board=6x6/4", { site: network.url });
  await playOut("a1 f6 c1", host, guest);
  await expect(guest.status).toHaveText("Your turn");
  network.failApi();
  await guest.cell("d4").click();
  await host.play("e1");
  await expect(host.status).toHaveText("Dragon stayed away. You win!");

  network.mend();
  await expect(guest.status).toHaveText("You stayed away. Unicorn wins!");
  await guest.reload();
  await expect(guest.notice).toHaveText("Your move came too late, and was not played.");
  await guest.button("Close").click();
  await expect(guest.notice).toBeHidden();
});

for (const fault of ["404", "silence"]) {
  test(`a proxy's ${fault} is waited out, and the clock stands still meanwhile`, async ({
    meet,
    throughNetwork,
  }) => {
    const network = await throughNetwork();
    const { host, guest } = await meet("clock=60", { site: network.url, prepare: withClock });
    await host.play("b2");
    await expect(guest.timer).toHaveAttribute("data-running");
    await guest.page.clock.pauseAt((await guest.page.evaluate(() => Date.now())) + 1000);
    network.failApi(fault);
    await guest.wait(4000);
    await expect(guest.timer).not.toHaveAttribute("data-running");
    const left = await guest.timer.textContent();
    await guest.wait(70_000);
    await expect(guest.status).toHaveText("Reconnecting…");
    await expect(guest.timer).toHaveText(left);

    await guest.page.clock.resume();
    await guest.page.reload();
    await expect(guest.status).toContainText("Still trying");
    network.mend();
    await guest.play("a1");
  });
}

test("a killed server costs no seat and no move", async ({ meet, serve }) => {
  const server = await serve();
  const { host, guest } = await meet(server.url);
  await playOut("a1 b1 a2", host, guest);
  await expect(guest.status).toHaveText("Your turn");
  await server.stop("SIGKILL");
  await guest.cell("b2").click();
  await serve("--port", new URL(server.url).port);
  await host.play("a3");
  await expect(guest.status).toHaveText("Unicorn wins!");
});

test("a move that a busy server cannot take is tried until it can", async ({
  game,
  meet,
  page,
}) => {
  // No test can swamp a server on cue, so its first answer is given for it.
  let hasFailed = false;
  await page.routeWebSocket(/socket$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((text) => {
      const { command, id } = JSON.parse(text);
      if (command?.type !== "play" || hasFailed) return far.send(text);
      hasFailed = true;
      near.send(
        JSON.stringify({ type: "error", error: "unavailable", message: "", retry: true, id }),
      );
    });
  });
  await meet();
  await game.play("b2");
  expect(hasFailed).toBe(true);
});

test("a limit is explained, and waited out", async ({ meet, serve, visit }) => {
  const server = await serve("--max-watchers", "1", "--max-new-rooms", "1");
  const { host, link } = await meet(server.url);
  const first = await visit(link);
  await expect(first.board).toBeVisible();
  const second = await visit(link);
  await expect(second.status).toContainText("all the watchers that it can hold");
  await first.page.close();
  await expect(second.board).toBeVisible();

  await host.button("New room").click();
  await host.button("Make the room").click();
  await expect(host.status).toContainText("Too many rooms");
});

test("a server that refuses the page's origin is told from one that is down", async ({
  game,
  throughNetwork,
}) => {
  const network = await throughNetwork({ hidesHost: true });
  await game.open(network.url);
  await game.button("Online").click();
  await expect(game.status).toContainText("does not let this page in");
  network.fail();
  await game.button("Try again").click();
  await expect(game.status).toContainText("cannot be reached");
});

test("on the server's own computer, the invitation has the address for others", async ({
  game,
  page,
}) => {
  // A server that listened on every network would open this machine to them.
  const json = { rooms: true, addresses: ["http://192.0.2.7:8080/"] };
  await page.route("**/service.json", (route) => route.fulfill({ json }));
  await game.open();
  expect(await game.makeRoom()).toMatch(/^http:\/\/192\.0\.2\.7:8080\/\?room=\w{20}$/);
  await expect(page.getByText("works only on this computer")).toBeHidden();
  expect(await decodeQrCode(page)).toBe(await game.invite.inputValue());
});

test.describe("with no console error", () => {
  test.use({ expectedErrors: null });

  test("a device with no network says so, and enters when it has one", async ({
    game,
    context,
    throughNetwork,
  }) => {
    await game.open((await throughNetwork()).url);
    const link = await game.makeRoom();
    await game.button("Roboto").click();
    await context.setOffline(true);
    await game.button("Online").click();
    await expect(game.status).toContainText("needs a network");
    await context.setOffline(false);
    await listedRooms(game).click();
    await expect(game.invite).toHaveValue(link);
  });
});
