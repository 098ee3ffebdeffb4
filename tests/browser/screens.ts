// Walks through every screen and dialog, in a way that works in any language. Each walk calls
// `inspect(name, page)` at every stop.

import { FREE_CELL } from "../../tools/harness/free-cell";
import { MATCH_KEY, saveOf } from "./game";
import { PUZZLES_KEY, savedLesson } from "./lessons";

export const THEMES = ["pastel", "notepad", "blossom", "garden", "night"];

/** Not a real click, so that it also works on what a small screen has folded away. */
const tap = (page, selector, index = 0) => page.locator(selector).nth(index).dispatchEvent("click");

async function eachDialog(page, inspect, openers) {
  for (const [name, open] of Object.entries(openers)) {
    await open();
    await page.getByRole("dialog").waitFor();
    await inspect(name, page);
    await page.keyboard.press("Escape");
  }
}

async function theGame({ game, page }, query, inspect) {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2", { streak: 2 }));
  await game.open(query);
  await game.play("a3");
  await game.open("pieces=dice");
  await inspect("a result, an offer and a notice", page);
  await game.open("clock=15&level=beginner&board=6x6/6");
  await inspect("a first visit", page);
  await eachDialog(page, inspect, {
    help: () => tap(page, ".tools button", 1),
    settings: () => tap(page, ".tools button", 2),
    player: () => tap(page, ".card", 0),
    score: () => tap(page, ".draws"),
    level: () => tap(page, ".card", 1),
    board: () => tap(page, ".chip-board"),
  });
  await tap(page, ".welcome .round");
  await game.open("board=ultimate");
  await page.locator(".demo-board").waitFor();
  await inspect("a game's rule", page);
  await tap(page, "dialog .primary");
  await tap(page, ".cell", 40);
  await inspect("Ultimate", page);
  for (const board of ["20x20/6", "20x3/5", "3x12/4"]) {
    await game.open(`board=${board}`);
    await inspect(board, page);
    // The other boards have two people beside them, and so one chip fewer.
    await tap(page, ".mode", 1);
  }
}

async function theCoach({ game, page }, query, inspect) {
  const stop = async (name, ready) => {
    await page.locator(ready).first().waitFor();
    await inspect(name, page);
    await page.goBack();
  };
  await game.store(PUZZLES_KEY, savedLesson("win", 3));
  await game.open(query);
  await tap(page, ".mode", 3);
  await tap(page, ".path button", 13);
  await stop("a lesson", ".cell .hand");
  await tap(page, ".path button", 15);
  await stop("the lesson with the longest words", ".cell .hand");
  await tap(page, ".path button", 2);
  await page.locator(FREE_CELL).first().waitFor();
  await tap(page, ".hint");
  await page.locator(".cell:has(.hand)").click();
  await page.locator(".lesson-actions .primary").waitFor();
  await inspect("a solved puzzle", page);
  await tap(page, ".lesson-actions .primary");
  await stop("a reward", ".reward");
  await tap(page, ".path button", 14);
  await stop("a challenge", ".challenge-panel");
  await tap(page, ".journey-end button");
  await stop("an endless puzzle", ".ladder span");
  await tap(page, ".book-button");
  await stop("the sticker book", ".book");
  await tap(page, ".path-more button", 0);
  await page.locator("#step-win").waitFor();
  await inspect("words and code", page);
  await tap(page, ".lab-head input", 2);
  await tap(page, ".tree-branches button");
  await page.locator(".tree-branches li").nth(7).waitFor();
  await inspect("the tree", page);
  await tap(page, ".lab-head input", 1);
  await stop("Roboto's rules", ".cell[data-mark]");
  await tap(page, ".path-more button", 2);
  await stop("the sheet", ".sheet-actions .primary:not([aria-disabled])");
  await eachDialog(page, inspect, {
    "the class link": () => tap(page, ".path-more button", 1),
    "next child": () => tap(page, ".path-more button", 6),
  });
  await stop("the map", ".map");
  await game.board.waitFor();

  await page.goto("./?game=a1+b2+c3+b1+c1+b3");
  await page.locator(".actions .primary").click();
  await stop("another try", ".hint");
  await stop("a review", ".cell .hand");

  await game.open();
  await tap(page, ".tools button", 2);
  await tap(page, ".presets button");
  await page.locator("dialog .characters").waitFor();
  await inspect("who is playing", page);
  await tap(page, "dialog .round");
  await inspect("Little ones", page);
}

async function aRoom({ game, page, visit }, query, inspect) {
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

async function theAnalysis({ game, page }, query, inspect) {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open(query);
  await game.play("a3");
  await game.gameIsKept();
  await game.open("game=9x9+e5+a1+e6+a2+e4+a3+e3+a4+e2");
  await page.locator(".cell .hand").waitFor();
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
}

async function aTournament({ page, visit }, query, inspect) {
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

export const WALKS = {
  "the game": theGame,
  "the coach": theCoach,
  "the analysis": theAnalysis,
  "a room": aRoom,
  "a tournament": aTournament,
};
