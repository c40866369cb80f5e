import assert from "node:assert/strict";
import { test } from "node:test";

import { sample } from "./support/basics.js";
import { checkControls, checkPicture, playOn } from "./support/checks.js";
import { openWindow } from "./support/window.js";

test("the window shows the built-in game, and Escape closes it", async (t) => {
  const game = await openWindow(t, ["play"]);
  await playOn(game, 30);
  await checkPicture(game);
  await game.tap("Escape");
  assert.deepEqual(await game.ending(), { code: 0, stderr: "" });
});

test("in the window, the hero moves, a blow stops time, and H turns that off", async (t) => {
  const game = await openWindow(t, ["play", sample("dummy.toml")]);
  await checkControls(game);
  await game.tap("Escape");
  assert.deepEqual(await game.ending(), { code: 0, stderr: "" });
});
