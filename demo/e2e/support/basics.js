// What the tests of the window and of the page share.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.TEGOTAE_PATIENCE_MS ?? 120_000);

/** @param {string} path From the root of the checkout. */
export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** @param {string} name */
export const sample = (name) => inCheckout(`demo/e2e/samples/${name}`);

export const COMMAND = process.env.TEGOTAE_COMMAND ?? inCheckout("target/debug/tegotae");

/** @param {import("node:test").TestContext} test It removes the folder as it ends. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "tegotae-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Reads until there is a value that is as wanted.
 * @template Value
 * @param {string} what
 * @param {() => Value | undefined | Promise<Value | undefined>} read
 * @param {(value: Value) => unknown} wanted
 * @returns {Promise<Value>}
 */
export async function until(what, read, wanted = () => true) {
  const end = performance.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (value !== undefined && wanted(value)) return value;
    if (performance.now() > end) throw new Error(`gave up waiting until ${what}; last saw ${JSON.stringify(value)}`);
    await sleep(50);
  }
}
