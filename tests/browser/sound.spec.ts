// Covers: web/state/sound web/components/status/clock.tsx

import { TUNES } from "../../web/state/sound/tunes";
import { DRAW, expect, MATCH_KEY, saveOf, WIN } from "./game";
import { test } from "./rooms";

/** Watches the real audio graph: each voice that reaches the speakers, and the notes in it. */
function listen() {
  window.voices = [];
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    window.resumed = resume.call(this);
    return resumed;
  };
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

/** Lets the seconds pass one by one, and gives the sounds that they made. */
async function soundsOver(game, seconds) {
  const before = (await heard(game.page)).length;
  for (let second = 0; second < seconds; second++) {
    // A sound is dropped if the clock jumps before the context has resumed.
    await game.wait(1000);
    await game.page.evaluate(() => window.resumed);
  }
  return (await heard(game.page)).slice(before);
}

test("the clock ticks softly, then urgently, and never while it is stopped", async ({ game }) => {
  await game.openFrozen("opponent=two&clock=15");
  await game.button("Help").click();
  await game.press("Escape");
  expect(await soundsOver(game, 2)).toEqual([]);
  await game.play("b2");
  await expectLast(game.page, "move");
  expect(await soundsOver(game, 5)).toEqual(Array(5).fill("tock"));
  await game.button("Help").click();
  expect(await soundsOver(game, 2)).toEqual([]);
  await game.press("Escape");
  await expect(game.timer).toHaveAttribute("data-running");
  expect(await soundsOver(game, 9)).toEqual([...Array(6).fill("tock"), "tick", "tick", "tick"]);
});

test("an online clock ticks too, but not behind a dialog or in a hidden tab", async ({
  meet,
  page,
}) => {
  const { host, guest } = await meet("clock=60");
  await host.play("b2");
  await guest.play("a1");
  await expectLast(page, "tock");
  const expectSilence = async () => {
    const left = async () => Number.parseInt(await page.locator(".clock").textContent(), 10);
    const start = await left();
    await expect.poll(left).toBeLessThan(start);
    const before = await heard(page);
    await expect.poll(left).toBeLessThan(start - 2);
    expect(await heard(page)).toEqual(before);
  };
  await host.button("Help").click();
  await expectSilence();
  await host.press("Escape");
  await host.setHidden(true);
  await expectSilence();
});

/** As Safari 15 on iOS: a context starts only inside a gesture, and `interrupt` ends it for good. */
function restrictAudio() {
  delete Navigator.prototype.userActivation;
  window.AudioContext = class extends AudioContext {
    waiting = [];
    constructor() {
      super();
      window.interrupt = () => Object.defineProperty(this, "state", { value: "interrupted" });
    }
    resume() {
      this.isAllowed ||= ["pointerup", "click"].includes(window.event?.type);
      const started = new Promise((resolve) => this.waiting.push(resolve));
      if (this.isAllowed && this.state !== "interrupted") {
        for (const resolve of this.waiting.splice(0)) resolve(super.resume());
      }
      return started;
    }
  };
}

test("on iOS the first tap sounds, and so does the first after a call", async ({ game, page }) => {
  await page.addInitScript(restrictAudio);
  await game.openFrozen("opponent=two");
  await game.play("a1");
  await expect.poll(() => heard(page)).toEqual(["move"]);
  await page.evaluate(() => interrupt());
  await game.play("b1");
  await expect.poll(() => heard(page)).toEqual(["move", "move"]);
});

/**
 * A headless browser has no voices, so these stand in for a device's. As on iOS, speech is dropped
 * until it has been asked for inside a tap.
 */
function offerVoices(list) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  let isAllowed = false;
  speechSynthesis.getVoices = () => list;
  speechSynthesis.speak = ({ text, voice, onstart }) => {
    isAllowed ||= window.event?.type === "click";
    if (!isAllowed || !text) return;
    said.push(`${voice.name}: ${text}`);
    onstart();
  };
}

test("on iOS the first tap says the prompt that was dropped, once", async ({ game, page }) => {
  await page.addInitScript(offerVoices, [{ name: "Daniel", lang: "en-GB", localService: true }]);
  await game.openFrozen("opponent=two&speech=on");
  expect(await page.evaluate(() => said)).toEqual([]);
  await game.status.click();
  await game.status.click();
  await game.play("a1");
  expect(await page.evaluate(() => said)).toEqual([
    "Daniel: Your turn, Unicorn",
    "Daniel: Your turn, Dragon",
  ]);
});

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
