import assert from "node:assert/strict";
import { test } from "node:test";

import { sample, until } from "./support/basics.js";
import { begin, checkControls, checkPicture, checkSound } from "./support/checks.js";
import { listen, openWindow } from "./support/window.js";

test("with no sound server, the window shows the built-in game, waits without the focus, and closes", async (t) => {
  const game = await openWindow(t, ["play"]);
  assert.ok((await begin(game)).yard);
  await checkPicture(game);
  await game.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
  await until("it has paused", game.status, (now) => now.paused);
  await game.xdotool("search", "--name", "Tegotae", "windowfocus", "--sync");
  await game.tap("Escape");
  assert.deepEqual(await game.ending(), { code: 0, stderr: "" });
});

test("in the window, the hero moves, a blow stops time, and H turns that off", async (t) => {
  const game = await openWindow(t, ["play", sample("dummy.toml")]);
  await checkControls(game);
  await game.tap("Escape");
  assert.deepEqual(await game.ending(), { code: 0, stderr: "" });
});

test("in the window, a hit sounds", async (t) => {
  const game = await openWindow(t, ["play", sample("dummy.toml")], { hasSound: true });
  await checkSound(game, await listen(t, game.env));
});

test("on an AZERTY keyboard, Q runs left in the platformer", async (t) => {
  const game = await openWindow(t, ["play", "--platformer"], { layout: "fr" });
  const start = await begin(game);
  assert.equal(start.run_keys, "ZQSD");
  // The key code of A on QWERTY.
  await game.hold("38");
  await until("the hero has run left", game.status, ({ feet }) => feet[0] < start.feet[0] - 1);
});
