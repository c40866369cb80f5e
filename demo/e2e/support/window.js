// The `tegotae` command, in a window on an X server of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { COMMAND, PATIENCE_MS, scratchFolder, until } from "./basics.js";

/**
 * @param {import("node:test").TestContext} test
 * @param {string[]} args
 */
export async function openWindow(test, args) {
  const folder = scratchFolder(test);
  const options = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  test.after(() => server.kill());
  const [display] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const env = { ...process.env, DISPLAY: `:${display}`, WAYLAND_DISPLAY: undefined };

  const game = spawn(COMMAND, [...args, "--json"], { env, cwd: folder });
  test.after(() => game.kill());
  /** @type {import("./checks.js").Status | undefined} */
  let last;
  /** @type {{ code: number | null, stderr: string } | undefined} */
  let ending;
  let stderr = "";
  createInterface(game.stdout).on("line", (line) => (last = JSON.parse(line)));
  game.stderr.on("data", (text) => (stderr += text));
  game.on("close", (code) => (ending = { code, stderr }));

  const status = async () => {
    if (ending) throw new Error(`the game has ended: ${JSON.stringify(ending)}`);
    return last;
  };
  /** @param {string[]} words */
  const xdotool = async (...words) => void (await promisify(execFile)("xdotool", words, { env, timeout: PATIENCE_MS }));
  await until("the game reports", status);
  // There is no window manager to do it.
  await xdotool("search", "--sync", "--onlyvisible", "--name", "Tegotae", "windowfocus", "--sync");

  return {
    status,
    hold: (/** @type {string} */ key) => xdotool("keydown", key),
    release: (/** @type {string} */ key) => xdotool("keyup", key),
    tap: (/** @type {string} */ key) => xdotool("key", "--delay", "0", key),
    /** The server keeps its screen in this file, which ends with the pixels. */
    pixels: async () => (await readFile(join(folder, "Xvfb_screen0"))).subarray(-1280 * 720 * 4),
    ending: () => until("the game has ended", () => ending),
  };
}
