// Covers: web/features/tournament web/features/online web/state/rooms src/tournament

import { readFileSync } from "node:fs";
import { expect, WIN } from "./game";
import { decodeQrCode } from "./qr-code";
import { playOut, test } from "./rooms";

const TOURNAMENTS_KEY = "tictactoe.tournaments";

const codeBox = (game) => game.page.getByRole("textbox", { name: "Class code" });
const rows = (game) => game.page.getByRole("table", { name: "Standings" }).locator("tbody tr");
const rowOf = (game, name) => rows(game).filter({ hasText: name });

async function create(game, { site = "./", choices = [] } = {}) {
  await game.page.goto(`${site}?tournament=new`);
  for (const name of choices) await game.page.getByRole("radio", { name, exact: true }).click();
  await game.button("Create").click();
  return codeBox(game).inputValue();
}

async function join(pupil, animal) {
  await pupil.page.getByRole("radio", { name: animal }).click();
  await pupil.button("Join").click();
  await expect(pupil.button("Join")).toBeHidden();
  return pupil;
}

/** Waits for their game, in which `first` opens and wins. */
async function beat(first, second) {
  await expect(first.status).toHaveText("Your turn");
  await playOut(WIN, first, second);
  await expect(first.status).toHaveText("You win!");
}

async function choose(teacher, name, action) {
  await rowOf(teacher, name).getByRole("button").click();
  await teacher.button(action).click();
}

async function end(teacher) {
  await teacher.button("End").click();
  await teacher.button("Yes, end it").click();
}

test("a teacher and six pupils play to the podium", async ({ game: teacher, visit }) => {
  test.slow();
  const code = await create(teacher, { choices: ["60 s"] });
  await expect(codeBox(teacher)).not.toBeEditable();
  const arrive = async (animal) => join(await visit(`./?join=${code.toLowerCase()}`), animal);
  const pupils = [];
  for (const animal of ["Fox", "Cat", "Dog", "Panda", "Frog"]) pupils.push(await arrive(animal));
  const [fox, cat, dog, panda, frog] = pupils;
  await expect(fox.page.getByText("Fox 1", { exact: true })).toBeVisible();
  await expect(rows(teacher)).toHaveCount(5);
  await teacher.button("Start").click();
  await expect(frog.status).toHaveText("The others are playing. You are next!");

  await test.step("a tablet that sleeps is not paired, and a latecomer is", async () => {
    await frog.setHidden(true);
    await expect(rowOf(teacher, "Frog 5")).toContainText("away");
    pupils.push(await arrive("Lion"));
    await expect(pupils[5].status).toHaveText("The others are playing. You are next!");
    await frog.setHidden(false);
    await expect(frog.card("two")).toContainText("Lion 6");
  });
  const lion = pupils[5];

  await test.step("the teacher reloads, and watches a game", async () => {
    await teacher.page.reload();
    await choose(teacher, "Dog 3", "Watch the game");
    await dog.play("b2");
    await expect(teacher.cell("b2")).toHaveAccessibleName(/, X/);
    await expect(teacher.card("two")).toContainText("Panda 4");
    await teacher.button("Back").click();
    await expect(codeBox(teacher)).toHaveValue(code);
  });

  await test.step("a pupil reloads in mid-game", async () => {
    await panda.reload();
    await expect(panda.status).toHaveText("Your turn");
  });

  await test.step("a pupil who taps Back is called to the class, after a reload too", async () => {
    await panda.button("Back").click();
    await expect(panda.button("Go to the class")).toBeVisible();
    await panda.reload();
    await panda.button("Go to the class").click();
    await expect(panda.cell("b2")).toHaveAccessibleName(/, X/);
  });

  await test.step("a pupil is removed, and their opponent loses nothing", async () => {
    await choose(teacher, "Panda 4", "Remove");
    await expect(dog.status).toHaveText("This game was stopped. Nobody loses.");
    await expect(panda.status).toHaveText("The teacher has taken you out of this tournament.");
    await expect(rows(teacher)).toHaveCount(5);
  });

  await test.step("whoever has waited longest gets the next game", async () => {
    await choose(teacher, "Fox 1", "Watch the game");
    await beat(fox, cat);
    await expect(dog.card("two")).not.toContainText("away");
    await expect(rows(teacher).first()).toContainText(/^1Fox 1.*2$/);
    await expect(dog.card("two")).toContainText("Cat 2");
    await expect(fox.status).toHaveText("The others are playing. You are next!");
  });

  await test.step("the games under way at the end still count", async () => {
    await end(teacher);
    await expect(teacher.status).toHaveText("The last games are being finished.");
    await expect(fox.status).toHaveText("The last games are ending.");
    await expect(lion.page.getByText("Last game", { exact: true })).toBeVisible();
    await beat(lion, frog);
    await expect(cat.status).toHaveText("Your turn");
    await playOut("b2 a1 c1 a3 a2 c2 b1 b3 c3", cat, dog);
  });

  for (const viewer of [teacher, frog]) {
    const podium = viewer.page.getByRole("region", { name: "Podium" });
    await expect(podium.getByRole("listitem")).toHaveText([
      "Fox 1",
      "Lion 6",
      "Cat 2",
      "Dog 3",
      "Frog 5",
    ]);
    await expect(rows(viewer)).toHaveText(["1Fox 12", "1Lion 62", "3Cat 21", "3Dog 31", "Frog 50"]);
  }
  const tooLate = await visit(`./?join=${code}`);
  await expect(tooLate.status).toHaveText("This tournament is over.");

  await test.step("the podium leads on to the next tournament", async () => {
    await expect(frog.page.getByText("Frog 5: 0 points.", { exact: true })).toBeVisible();
    await teacher.button("New tournament").click();
    await teacher.button("Create").click();
    await frog.button("New tournament").click();
    await expect(frog.button(`Back to ${code}`)).toBeHidden();
    await codeBox(frog).fill(await codeBox(teacher).inputValue());
    await frog.press("Enter");
    await frog.button("Join").press("Enter");
    await expect(rows(teacher)).toHaveText(["Frog 1"]);
    await expect(frog.page.getByRole("heading", { level: 1 })).toBeFocused();
  });

  await test.step("Back leaves the second tournament, and a call leads to it again", async () => {
    const second = await codeBox(teacher).inputValue();
    await teacher.page.goBack();
    await expect(teacher.page.getByRole("alert")).toHaveText(`Class tournament: ${second}`);
  });

  await test.step("the set-up has that call, even if it was closed elsewhere", async () => {
    await teacher.open();
    await teacher.page.locator(".call-bar").getByRole("button", { name: "Close" }).click();
    await teacher.button("Learn").click();
    await expect(teacher.notice).toBeHidden();
    await teacher.button("Class tournament").click();
    await expect(teacher.notice).toContainText("Class tournament:");
  });
});

test("a tablet that sleeps through two turns loses, and is paired again when it is back", async ({
  game: teacher,
  visit,
}) => {
  const code = await create(teacher, { choices: ["5 s"] });
  const [first, second] = [
    await visit(`./?join=${code}&pieces=characters`),
    await visit(`./?join=${code}`),
  ];
  for (const pupil of [first, second]) await join(pupil, "Fox");
  await teacher.button("Start").click();
  await expect(first.status).toHaveText("Your turn");
  await second.setHidden(true);
  await first.play("b2");
  await expect(first.cell("b2").locator(".mark-ink"), "two foxes are told apart").toBeVisible();
  await expect(first.status).toHaveText("Fox 2 missed a turn. Your turn");
  await first.play("a1");
  await expect(first.status).toHaveText("Fox 2 missed two turns. You win!");

  await second.setHidden(false);
  await expect(first.status).toHaveText("Waiting for somebody else to come.");
  await second.button("I'm back").click();
  await expect(second.status).toHaveText("Your turn");
  await expect(first.page.getByText("2 points")).toBeVisible();
});

test("a move that the clock has played is called random", async ({ game: teacher, visit }) => {
  const code = await create(teacher, { choices: ["Reverse", "5 s"] });
  const pupils = [await visit(`./?join=${code}`), await visit(`./?join=${code}`)];
  for (const pupil of pupils) {
    await pupil.dialog.getByRole("button", { name: "Play" }).click();
    await join(pupil, "Fox");
  }
  await teacher.button("Start").click();
  await Promise.all(pupils.map((pupil) => expect(pupil.status).toContainText(/random move/)));
});

test("a code is typed under Online, and each mistake has its message", async ({
  game: teacher,
  visit,
}) => {
  const code = await create(teacher);
  const pupil = await visit("./");
  await pupil.button("Online").click();
  await pupil.button("Class").click();
  await expect(codeBox(pupil)).toBeFocused();
  const type = async (text) => {
    await codeBox(pupil).fill(text);
    await pupil.press("Enter");
  };
  await type("bdf");
  await expect(pupil.dialog).toContainText("A class code has six letters.");
  await type("bdfgh0");
  await expect(pupil.dialog).toContainText("A class code never has “0”.");
  await type("bbbbbb");
  await expect(pupil.status).toHaveText("No class has this code. Look at the letters again.");

  await teacher.page.getByRole("switch").click();
  await type(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await expect(pupil.status).toContainText("The teacher has closed the door.");
  await teacher.page.getByRole("switch").click();
  await join(pupil, "Cat");
  await expect(teacher.button("Start")).toBeDisabled();

  await choose(teacher, "Cat 1", "Remove");
  await teacher.button("Let Cat 1 back in").click();
  await expect(pupil.status).toHaveText("You are in! Wait for the start.");

  await pupil.open();
  await pupil.button("Online").click();
  await pupil.button("Class").click();
  await pupil.button(`Back to ${code}`).click();
  await expect(pupil.page.getByText("Cat 1", { exact: true })).toBeVisible();
});

test("on a school's network the QR code holds the link, which a new tab of the teacher's also opens", async ({
  game,
  page,
  throughNetwork,
}) => {
  const { url } = await throughNetwork();
  const code = await create(game, { site: url });
  expect(await decodeQrCode(page)).toBe(`${url}?join=${code}`);
  await expect(page.getByRole("textbox", { name: "Link for pupils" })).toHaveValue(
    `${url}?join=${code}`,
  );
  const again = await page.context().newPage();
  await again.goto(`${url}?join=${code}.`);
  await expect(again.getByRole("button", { name: "Start" })).toBeVisible();
});

test.describe("when the server restarts", () => {
  test.use({ expectedErrors: /WebSocket connection|Failed to load resource/ });

  test("the game goes on, and the teacher's command is delivered", async ({
    game: teacher,
    visit,
    serve,
  }) => {
    const server = await serve();
    const code = await create(teacher, { site: server.url, choices: ["Reverse", "60 s"] });
    const pupils = [];
    for (const animal of ["Fox", "Cat"]) {
      const pupil = await visit(`${server.url}?join=${code}`);
      await expect(pupil.dialog, "the rule comes before Join").toContainText("Reverse");
      await pupil.button("Play").click();
      pupils.push(await join(pupil, animal));
    }
    await teacher.button("Start").click();
    await expect(pupils[0].page.getByText("Three in a row loses")).toBeVisible();
    await pupils[0].play("a1");

    await server.stop("SIGKILL");
    await expect(teacher.status).toContainText("cannot be reached");
    await end(teacher);
    await serve("--port", new URL(server.url).port);
    await playOut("b1 a2 b2 a3", pupils[1], pupils[0]);
    await expect(rows(teacher)).toHaveText(["1Cat 22", "Fox 10"]);
  });
});

test("stored tournaments of version 1 are offered again", async ({ game, page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await game.store(TOURNAMENTS_KEY, readFileSync("tests/data/saves/tournaments-1.json", "utf8"));
  await game.open();
  await game.button("Online").click();
  await game.button("Class").click();
  await expect(game.dialog.getByRole("button", { name: /^Back to/ })).toHaveText([
    "Back to BDFGHJ",
    "Back to KMPRSD",
  ]);
});

test("a class link leads to its lesson, and replaces the tablet's settings", async ({
  game,
  page,
  visit,
}) => {
  await game.open("theme=garden");
  await game.button("Learn").click();
  await game.button("Link for a class").click();
  await page.getByRole("combobox", { name: "What the link opens" }).selectOption("fork");
  const link = await game.dialog.getByRole("textbox").inputValue();
  expect(link).toMatch(/&lesson=fork$/);
  // What was copied is no longer the link, once another lesson is chosen.
  await game.button("Copy").click();
  await expect(game.dialog).toContainText("The link is copied.");
  await page.getByRole("combobox", { name: "What the link opens" }).selectOption("block");
  await expect(game.dialog).not.toContainText("The link is copied.");

  const tablet = await visit("./?theme=night&lang=et");
  await expect(tablet.board).toBeVisible();
  await tablet.open(link);
  await expect(tablet.page.locator("html")).toHaveAttribute("data-theme", "garden");
  await expect(tablet.page.getByRole("heading", { level: 1 })).toHaveText("Fork");
  await tablet.open("lesson=chess");
  await expect(tablet.notice).toContainText("lesson=chess");
});

test("every link of the lesson plans is understood", async ({ game, page }) => {
  const links = readFileSync("docs/lesson-plans.md", "utf8").match(/(?<=`)\?[^`]+/g);
  expect(links).toHaveLength(12);
  for (const link of links) {
    await page.goto(`./${link}`);
    await expect(page.locator("html")).toHaveAttribute("data-start-up", "done");
    await expect(game.notice, link).toBeHidden();
    expect(new URL(page.url()).search, link).toBe("");
  }
});
