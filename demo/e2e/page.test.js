import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { COMMAND, inCheckout, sample, scratchFolder, until } from "./support/basics.js";
import { begin, checkControls, checkPicture, playOn } from "./support/checks.js";
import { FOLDER, launch, openPage, serve } from "./support/page.js";

const address = await serve();
const browser = await launch();
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
async function openGame(t) {
  const game = await openPage(t, browser, address);
  await begin(game);
  return game;
}

/**
 * @param {Awaited<ReturnType<typeof openPage>>} game
 * @param {string} id
 * @param {string} words
 */
const says = (game, id, words) => until(`the page says "${words}"`, () => game.text(id), (it) => it.includes(words));

test("the game fills the page, and leaves the browser its keys", async (t) => {
  const game = await openGame(t);
  await checkPicture(game);
  await game.page.setViewportSize({ width: 500, height: 332 });
  const size = () => Promise.all(["width", "height"].map((side) => game.page.getAttribute("canvas", side)));
  await until("the canvas fills the window", size, ([width, height]) => width === "500" && height === "300");

  /** @param {{ key: string, altKey?: boolean, shiftKey?: boolean }} key */
  const isTaken = (key) =>
    game.page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { ...key, code: key.key, bubbles: true, cancelable: true });
      return document.activeElement?.dispatchEvent(event) === false;
    }, key);
  for (const key of [{ key: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "Tab", shiftKey: true }]) {
    assert.equal(await isTaken(key), false, key.key);
  }
  assert.equal(await isTaken({ key: "ArrowLeft" }), true);
  assert.deepEqual(game.complaints, []);
});

test("on the page, the hero moves, a blow stops time, H turns that off, and the panel saves", async (t) => {
  const game = await openGame(t);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.page.click("#open")]);
  await chooser.setFiles([sample("dummy.toml"), sample("pen.txt")]);
  await says(game, "news", "Opened dummy.toml");
  await until("the scene plays", game.status, (now) => now.world === "pen.txt");
  await checkControls(game);

  const download = game.page.waitForEvent("download");
  for (const key of ["h", "Tab", "Enter"]) await game.tap(key);
  assert.equal((await download).suggestedFilename(), "tuned.toml");
  const scene = readFileSync(await (await download).path(), "utf8");
  assert.match(scene, /hit_stop = false/);
  assert.match(scene, /\[walkers\.dummy\]/);
  assert.deepEqual(game.complaints, []);
});

test("the game pauses for the file dialog and without the focus, until a key or a click", async (t) => {
  const game = await openGame(t);
  await Promise.all([game.page.waitForEvent("filechooser"), game.page.click("#open")]);
  await until("it has paused for the dialog", game.status, (now) => now.paused);
  await game.tap("d");
  await playOn(game, 5);

  await game.page.focus("#open");
  await until("it has paused without the focus", game.status, (now) => now.paused);
  await game.page.click("canvas");
  assert.equal((await playOn(game, 5)).paused, false);
  assert.deepEqual(game.complaints, []);
});

test("a dropped world loads, and after a damaged one the game goes on", async (t) => {
  const game = await openGame(t);
  await game.drop("dummy.toml", readFileSync(sample("dummy.toml")));
  await says(game, "news", "dummy.toml plays in pen.txt");

  const file = join(scratchFolder(t), "pen.schem");
  execFileSync(COMMAND, ["convert", sample("pen.txt"), file]);
  const world = readFileSync(file);
  const name = "<img src=x>手応え.schem";
  await game.drop(name, world);
  const { feet } = await until("the world is open", game.status, (now) => now.world === name && !now.error);
  assert.ok(Math.max(...feet.map(Math.abs)) < 8, `the hero is in the pen, not at ${feet}`);
  assert.equal(await game.text("news"), `Opened ${name}`);

  await game.drop("<b>cut.schem", world.subarray(0, world.length / 2));
  await says(game, "news", "<b>cut.schem: ");
  await until("the game shows the error", game.status, (now) => now.error?.includes("cut.schem"));
  assert.equal((await begin(game)).world, name);
  await game.tap("Escape");
  await until("the error is gone", () => game.text("news"), (it) => it === "");
  await game.tap("Home");
  await until("the built-in game plays", game.status, (now) => now.world === null);
  assert.deepEqual(game.complaints, []);
});

test("a Tiled level is played from the side with its tileset, or from above", async (t) => {
  const game = await openGame(t);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.page.click("#open")]);
  await chooser.setFiles([sample("cave.tsx"), sample("cave.tmx")]);
  await says(game, "news", "Opened cave.tmx");
  assert.deepEqual((await begin(game)).feet, [2.5, -4, 0.5]);
  await game.hold("a");
  await until("the hero is at the wall", game.status, ({ feet }) => feet[0] < 1.4 && feet[2] === 0.5);
  await game.release("a");
  await game.page.selectOption("#view", "top");
  await until("the hero is on a floor", game.status, ({ feet }) => feet[1] === 0);
  assert.deepEqual(game.complaints, []);
});

test("a replay that the command recorded reaches the same hash", async (t) => {
  const file = join(scratchFolder(t), "fight.replay");
  const scene = inCheckout("demo/arena/scenes/game.toml");
  const args = ["run", scene, "--ticks", "240", "--record", file, "--json"];
  const native = JSON.parse(execFileSync(COMMAND, args, { encoding: "utf8" }));
  assert.ok(native.hit_stops > 0, "it is a fight");

  const game = await openGame(t);
  await game.drop("fight.replay", readFileSync(file));
  const shown = await says(game, "replay", "ended");
  assert.equal(shown, `Replay ended at tick 240, hash ${native.hash}: as recorded`);
  await game.drop("cut.replay", readFileSync(file).subarray(0, -40));
  await says(game, "replay", "the file is cut short");
  assert.deepEqual(game.complaints, []);
});

test("the page says that it is loading, and that it could not", async (t) => {
  /** @type {import("playwright-core").Route | undefined} */
  let held;
  const game = await openPage(t, browser, address, (page) => page.route("**/*.wasm", (route) => (held = route)));
  const request = await until("the page asks for the game", () => held);
  assert.ok(await game.page.getByText("Loading the game").isVisible());
  await request.fulfill({ status: 404 });
  await says(game, "cover", "tegotae.wasm: the server answered 404");
});

test("opened as a file, the page asks for a server", async (t) => {
  const game = await openPage(t, browser, pathToFileURL(join(FOLDER, "index.html")).href);
  await says(game, "cover", "only from a web server");
});

test("the page says when there is no WebGL", async (t) => {
  const lack = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  const game = await openPage(t, browser, address, (page) => page.addInitScript(lack));
  await says(game, "cover", "needs WebGL");
  assert.deepEqual(game.complaints, []);
});

test("a panic shows on the page", async (t) => {
  const refuseShaders = () => void (WebGLRenderingContext.prototype.compileShader = () => {});
  const game = await openPage(t, browser, address, (page) => page.addInitScript(refuseShaders));
  assert.match(await says(game, "cover", "The game has stopped"), /panicked at/);
  assert.ok(await game.page.isVisible("#cover"));
});
