// The page with touch, a gamepad, other keyboards and speakers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { sample, until } from "./support/basics.js";
import { begin, checkSound, playOn } from "./support/checks.js";
import { launch, openPage, serve } from "./support/page.js";

const address = await serve();
const browser = await launch();
after(() => browser.close());

test("a phone plays with two thumbs, at a pixel of text for each of the page's", async (t) => {
  const viewport = { width: 360, height: 560 };
  const game = await openPage(t, browser, address, undefined, { viewport, hasTouch: true, isMobile: true });
  const start = await until("the game waits", game.status, (now) => now.waiting);
  const screen = await game.page.context().newCDPSession(game.page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {number[][]} fingers
   */
  const touch = (type, ...fingers) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  // These places hold only if the canvas is not drawn smaller.
  const [cut, jump, stick] = [[360 - 122, 560 - 46], [360 - 46, 560 - 50], [70, 480]];

  await game.page.touchscreen.tap(cut[0], cut[1]);
  await until("a blow has landed on the dummy", game.status, (now) => now.hero_hits === 1);
  await touch("touchStart", stick);
  await touch("touchMove", [70, 540]);
  await touch("touchStart", [70, 540], jump);
  await until("it runs and jumps", game.status, (now) => now.jumps > 0 && now.feet[2] > start.feet[2] + 1);
  await touch("touchEnd");
  assert.equal(await game.page.evaluate(() => window.visualViewport?.scale), 1, "two fingers do not zoom the page");
  assert.deepEqual(game.complaints, []);
});

test("a gamepad starts the game, strikes, runs and leaves the yard", async (t) => {
  // A browser can't be given a real one.
  const plugIn = () => {
    const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  };
  const game = await openPage(t, browser, address, (page) => page.addInitScript(plugIn));
  /**
   * @param {number} button
   * @param {number[]} axes
   */
  const hold = (button, axes = [0, 0, 0, 0]) =>
    game.page.evaluate(
      ({ button, axes }) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
        Object.assign(navigator.getGamepads()[1] ?? {}, { axes, buttons });
      },
      { button, axes },
    );
  const start = await until("the game waits", game.status, (now) => now.waiting);
  await hold(2);
  await until("a blow has landed on the dummy", game.status, (now) => now.hero_hits === 1);
  await hold(-1, [0, 1, 0, 0]);
  await until("the hero has run", game.status, ({ feet }) => feet[2] > start.feet[2] + 1);
  await hold(8);
  await until("the waves have begun", game.status, (now) => !now.yard);
  assert.deepEqual(game.complaints, []);
});

test("on AZERTY the keys are named ZQSD, whether the browser tells the layout or a key does", async (t) => {
  const tell = () => {
    const getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyZ: "w", KeyQ: "a" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  };
  const told = await openPage(t, browser, address, (page) => page.addInitScript(tell));
  await until("the keys are named before any is pressed", told.status, (now) => now.run_keys === "ZQSD");
  await told.page.close();

  const hide = () => void Object.defineProperty(navigator, "keyboard", { value: undefined });
  const game = await openPage(t, browser, address, (page) => page.addInitScript(hide));
  assert.equal((await begin(game)).run_keys, "WASD");
  const keyboard = await game.page.context().newCDPSession(game.page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyZ", key: "w", text: "w" });
  await until("the keys are named anew", game.status, (now) => now.run_keys === "ZQSD");
  // The W is still held, and would rewind.
  const start = await playOn(game, 30);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z", text: "z" });
  await until("Z runs ahead", game.status, ({ feet }) => feet[2] < start.feet[2] - 1);
  assert.deepEqual(game.complaints, []);
});

test("a hit sounds, unless it is muted", async (t) => {
  /** Puts a meter on all that goes to the speakers. It holds the last 0.7 seconds. */
  const tap = () => {
    const connect = AudioNode.prototype.connect;
    /** @this {AudioNode} @param {AudioNode} to */
    function tapped(to) {
      if (to instanceof AudioDestinationNode) {
        const [meter, samples] = [new AnalyserNode(to.context, { fftSize: 32768 }), new Float32Array(32768)];
        Reflect.apply(connect, this, [meter]);
        setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          const { dataset } = document.body;
          dataset.peak = String(samples.reduce((most, it) => Math.max(most, Math.abs(it)), Number(dataset.peak ?? 0)));
        }, 30);
      }
      return Reflect.apply(connect, this, [to]);
    }
    Object.assign(AudioNode.prototype, { connect: tapped });
  };
  const game = await openPage(t, browser, address, (page) => page.addInitScript(tap));
  await begin(game);
  for (const name of ["pen.txt", "dummy.toml"]) {
    await game.drop(name, readFileSync(sample(name)));
    await until("it is open", () => game.text("news"), (it) => it === `Opened ${name}`);
  }
  const loudest = () =>
    game.page.evaluate(() => {
      const peak = Number(document.body.dataset.peak);
      document.body.dataset.peak = "0";
      return peak;
    });
  await checkSound(game, loudest);
  assert.deepEqual(game.complaints, []);
});
