// Covers: web/state/sound

import { TUNES } from "../../web/state/sound/tunes";
import { DRAW, expect, MATCH_KEY, saveOf, test, WIN } from "./game";

/** Watches the real audio graph: each voice that reaches the speakers, and the notes in it. */
function listen() {
  window.voices = [];
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      voices.push({ node: this, audible: this.gain.value > 0, hertz: [], live: true });
    }
    if (this instanceof OscillatorNode) voices.at(-1).hertz.push(Math.round(this.frequency.value));
    return connect.call(this, target);
  };
  AudioNode.prototype.disconnect = function () {
    for (const voice of voices) voice.live &&= voice.node !== this;
    disconnect.call(this);
  };
}

const nameOf = (hertz) =>
  Object.keys(TUNES).find(
    (name) => TUNES[name].map((note) => Math.round(note.hertz)).join() === hertz.join(),
  );
const heard = async (page) =>
  (await page.evaluate(() => voices.filter((v) => v.audible).map((v) => v.hertz))).map(nameOf);
const sounding = (page) => page.evaluate(() => voices.filter((voice) => voice.live).length);
const expectLast = (page, name) => expect.poll(async () => (await heard(page)).at(-1)).toBe(name);

test.beforeEach(({ page }) => page.addInitScript(listen));

test("each of the seven sounds has its moment, and none pile up", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 c3 b2", { settings: { clock: "5" } }));
  await game.openFrozen();
  await game.play("c1");
  await expectLast(page, "move");
  await game.robotoMoves();
  await expectLast(page, "loss");

  await game.button("Two players").click();
  await game.button("Start").click();
  await game.wait(1000);
  await expectLast(page, "tock");
  await game.wait(1000);
  await expectLast(page, "tick");
  await game.wait(3000);
  await expectLast(page, "gong");
  await game.play(WIN);
  await expectLast(page, "win");
  await game.button("Play again").click();
  await game.play(DRAW);
  await expectLast(page, "draw");
  expect(await sounding(page)).toBeLessThanOrEqual(1);
});

test("Roboto's move before any tap is silent, then and later", async ({ game, page }) => {
  await game.openFrozen("first=them");
  await game.robotoMoves();
  await game.board.getByRole("button", { name: /empty/ }).first().click();
  await expect.poll(() => heard(page)).toEqual(["move"]);
});

test("mute stops a sound at once, shows, and is remembered", async ({ game, page }) => {
  await game.openFrozen("opponent=two");
  await game.play(WIN);
  await expectLast(page, "win");
  await game.button("Sound").click();
  expect(await sounding(page)).toBe(0);

  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await game.button("Play again").click();
  await game.play("a1 b1");
  await game.button("Sound").click();
  await game.play("c1");
  await expect.poll(() => heard(page)).toEqual(["move"]);
});

/** A headless browser has no voices, so these stand in for a device's. */
function offerVoices(list) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => list;
  speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
}

test("speech is off until chosen, and uses only a voice on the device", async ({ game, page }) => {
  await page.addInitScript(offerVoices, [
    { name: "cloud", lang: "en-US", localService: false, default: true },
    { name: "device", lang: "en-GB", localService: true },
    { name: "cloud", lang: "et-EE", localService: false },
  ]);
  await game.open("opponent=two");
  await game.play("a1");
  await game.button("Settings").click();
  await page.getByRole("switch", { name: "Read aloud" }).click();
  await page.keyboard.press("Escape");
  await game.play("b1");
  await game.button("Sound").click();
  await game.play("c1");
  expect(await page.evaluate(() => said)).toEqual([
    "device: Your turn, Dragon",
    "device: Your turn, Unicorn",
  ]);

  await game.button("Settings").click();
  await game.radio("Language", "Eesti").click();
  await expect(page.getByRole("switch", { name: "Heli" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Loe ette" })).toBeHidden();
});
