// What must hold wherever the game runs.

import assert from "node:assert/strict";

import { until } from "./basics.js";

/**
 * @typedef {object} Status A line of `tegotae play --json`.
 * @property {number} ticks
 * @property {[number, number, number]} feet
 * @property {number} hero_hits
 * @property {number} hit_stops
 * @property {number} least_scale
 * @property {boolean} paused
 * @property {boolean} waiting
 * @property {boolean} yard
 * @property {number} jumps
 * @property {string} run_keys
 * @property {string} hash
 * @property {string | null} world
 * @property {string | null} error
 */

/**
 * @typedef {object} Game
 * @property {() => Promise<Status | undefined>} status
 * @property {(key: string) => Promise<void>} hold
 * @property {(key: string) => Promise<void>} release
 * @property {(key: string) => Promise<void>} tap
 * @property {() => Promise<Buffer>} pixels What is on the screen, in four bytes each, with the colour first.
 */

/**
 * @param {Game} game
 * @param {number} ticks
 */
export async function playOn(game, ticks) {
  const start = await until("the game reports", game.status);
  return until(`${ticks} ticks have passed`, game.status, (now) => now.ticks >= start.ticks + ticks);
}

/**
 * Presses a key that does nothing else, once the game waits for one.
 * @param {Game} game
 */
export async function begin(game) {
  const { ticks } = await until("the game waits for a key", game.status, (now) => now.waiting);
  assert.equal(ticks, 0);
  await game.tap("f");
  return playOn(game, 1);
}

/**
 * The arena's shades cover the screen: text on a plain ground is not enough.
 * @param {Game} game
 */
export async function checkPicture(game) {
  const commonColors = async () => {
    const pixels = await game.pixels();
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (let at = 0; at < pixels.length; at += 4) {
      const color = pixels.readUIntLE(at, 3);
      counts.set(color, (counts.get(color) ?? 0) + 1);
    }
    let left = pixels.length / 4 / 2;
    return [...counts.values()].sort((a, b) => b - a).findIndex((count) => (left -= count) <= 0) + 1;
  };
  await until("it takes 8 colours to fill half of the screen", commonColors, (colors) => colors >= 8);
}

/**
 * @param {Game} game It plays `dummy.toml`, and has had no key.
 */
export async function checkControls(game) {
  await begin(game);
  const start = await playOn(game, 20);
  assert.deepEqual([start.hero_hits, start.hit_stops, start.least_scale], [0, 0, 1], "nothing happens unasked");

  await game.hold("d");
  const [x, , z] = start.feet;
  await until("the hero has moved", game.status, ({ feet }) => Math.hypot(feet[0] - x, feet[2] - z) > 1);
  await game.release("d");

  const strike = async () => {
    const before = await playOn(game, 30);
    await game.tap("j");
    await until("a blow has landed", game.status, (now) => now.hero_hits > before.hero_hits);
    const after = await playOn(game, 5);
    return after.hit_stops - before.hit_stops;
  };
  await game.tap("h");
  assert.equal(await strike(), 0, "H turns hit stop off");
  assert.equal((await game.status())?.least_scale, 1, "time runs on while hit stop is off");
  await game.tap("h");
  assert.ok((await strike()) > 0, "H turns hit stop on again");
  await until("time has stopped", game.status, (now) => now.least_scale < 0.1);
}

/**
 * @param {Game} game It plays `dummy.toml`, and has had no key.
 * @param {() => number | Promise<number>} loudest Of what has been played since it was last asked.
 */
export async function checkSound(game, loudest) {
  const strike = async () => {
    const before = await playOn(game, 60);
    await loudest();
    await playOn(game, 30);
    assert.ok((await loudest()) < 0.02, "it is silent before a blow");
    await game.tap("j");
    await until("a blow has landed", game.status, (now) => now.hero_hits > before.hero_hits);
  };
  await begin(game);
  await game.tap("m");
  await strike();
  await playOn(game, 60);
  assert.ok((await loudest()) < 0.02, "M mutes it");
  await game.tap("m");
  await strike();
  // A swing alone stays below a quarter.
  await until("the hit has sounded", loudest, (peak) => peak > 0.27);
}
