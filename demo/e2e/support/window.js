// The `tegotae` command, in a window on an X server of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { COMMAND, PATIENCE_MS, scratchFolder, until } from "./basics.js";

const run = promisify(execFile);

/**
 * Starts an X server, and if asked a sound server that plays into nothing.
 * @param {import("node:test").TestContext} test
 * @param {{ layout?: string, hasSound?: boolean }} [options]
 */
export async function openDesktop(test, { layout, hasSound } = {}) {
  const folder = scratchFolder(test);
  const options = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  test.after(() => server.kill());
  const [display] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const socket = join(folder, "sound");
  const own = { HOME: folder, XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${socket}` };
  const env = { ...process.env, ...own, DISPLAY: `:${display}`, WAYLAND_DISPLAY: undefined };
  if (layout) await run("setxkbmap", [layout], { env });
  if (hasSound) {
    const modules = ["module-null-sink norewinds=1", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
    const args = ["-n", "--exit-idle-time=-1", "--disable-shm", ...modules.flatMap((module) => ["-L", module])];
    const sound = spawn("pulseaudio", args, { env, stdio: "ignore" });
    test.after(() => sound.kill());
    await until("the sound server listens", () => existsSync(socket), Boolean);
  }
  return { folder, env };
}

/**
 * Records what the sound server plays. The function that it gives tells the loudest sample since its last call.
 * @param {import("node:test").TestContext} test
 * @param {NodeJS.ProcessEnv} env
 */
export async function listen(test, env) {
  const recorder = spawn("parec", ["--device=null.monitor", "--format=u8", "--latency-msec=20"], { env });
  test.after(() => recorder.kill());
  let peak = 0;
  recorder.stdout.on("data", (/** @type {Buffer} */ bytes) => {
    for (const byte of bytes) peak = Math.max(peak, Math.abs(byte - 128) / 128);
  });
  await once(recorder.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return () => {
    const loudest = peak;
    peak = 0;
    return loudest;
  };
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string[]} args
 * @param {Parameters<typeof openDesktop>[1]} [options]
 */
export async function openWindow(test, args, options) {
  const { folder, env } = await openDesktop(test, options);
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
  const xdotool = async (...words) => void (await run("xdotool", words, { env, timeout: PATIENCE_MS }));
  await until("the game reports", status);
  // There is no window manager to do it.
  await xdotool("search", "--sync", "--onlyvisible", "--name", "Tegotae", "windowfocus", "--sync");

  return {
    env,
    status,
    xdotool,
    hold: (/** @type {string} */ key) => xdotool("keydown", key),
    release: (/** @type {string} */ key) => xdotool("keyup", key),
    tap: (/** @type {string} */ key) => xdotool("key", "--delay", "0", key),
    /** The server keeps its screen in this file, which ends with the pixels. */
    pixels: async () => (await readFile(join(folder, "Xvfb_screen0"))).subarray(-1280 * 720 * 4),
    ending: () => until("the game has ended", () => ending),
  };
}
