import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { sample, until } from "./support/basics.js";
import { begin, checkControls, checkPicture, checkSound } from "./support/checks.js";
import { launchFirefox, openPage, serve } from "./support/page.js";
import { listen, openDesktop } from "./support/window.js";

test("in Firefox, the game is seen, played and heard", async (t) => {
  const { env } = await openDesktop(t, { hasSound: true });
  const browser = await launchFirefox(env);
  try {
    const game = await openPage(t, browser, await serve());
    await begin(game);
    /** @param {string} name */
    const open = async (name) => {
      await game.drop(name, readFileSync(sample(name)));
      await until("it is open", () => game.text("news"), (it) => it === `Opened ${name}`);
    };
    await open("pen.txt");
    await open("dummy.toml");
    await checkControls(game);
    await open("dummy.toml");
    await checkSound(game, await listen(t, env));
    assert.deepEqual(game.complaints, []);
    // This comes last, since it puts a style into the page, which Firefox complains of.
    await game.tap("Home");
    await checkPicture(game);
  } finally {
    await browser.close();
  }
});
