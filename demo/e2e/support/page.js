// The built page, served on loopback and opened in a browser.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { chromium, firefox } from "playwright-core";
import { PNG } from "pngjs";

import { PATIENCE_MS, inCheckout } from "./basics.js";

export const FOLDER = process.env.TEGOTAE_PAGE ?? inCheckout("target/page");

/** @type {Record<string, string>} The wasm has none, as on many a plain server. */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Serves the page from a subfolder, so that a request for anything at the root shows. */
export async function serve() {
  const names = await readdir(FOLDER);
  const server = createServer(async (request, response) => {
    const name = request.url === "/game/" ? "index.html" : names.find((name) => request.url === `/game/${name}`);
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    return response.end(await readFile(join(FOLDER, name)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/game/`;
}

/**
 * @param {string} variable Names the browser's path, unless it is on PATH.
 * @param {string[]} names
 */
function find(variable, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`there is no ${names[0]} on PATH; set ${variable} to the browser's path`);
  return path;
}

/**
 * Playwright 1.66 needs a command that Firefox 153 lacks, so package.json holds it at 1.64.
 * @param {NodeJS.ProcessEnv} env It names a display, without which Firefox has no WebGL.
 */
export const launchFirefox = (env) =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
    env,
    headless: false,
    firefoxUserPrefs: { "webgl.force-enabled": true },
  });

export function launch() {
  return chromium.launch({
    executablePath: find("CHROMIUM", ["chromium"]),
    // Chromium won't start as root with it.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
      ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    ],
  });
}

/**
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} [prepare]
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openPage(test, browser, address, prepare, options) {
  // It is drawn in software, so every pixel costs.
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, ...options });
  test.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => {
    // A screenshot makes the driver warn of its speed.
    const warns = message.type() === "warning" && !message.text().includes("Performance");
    if (warns || message.type() === "error") complaints.push(message.text());
  });
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith(address) || complaints.push(`asked for ${request.url()}`));
  await prepare?.(page);
  await page.goto(address);

  return {
    page,
    complaints,
    /** @returns {Promise<import("./checks.js").Status | undefined>} */
    async status() {
      const [json, failure] = await page.evaluate(() => [
        document.querySelector("canvas")?.dataset.status,
        document.querySelector("#cover.bad")?.textContent,
      ]);
      if (failure) throw new Error(failure);
      return json ? JSON.parse(json) : undefined;
    },
    hold: (/** @type {string} */ key) => page.keyboard.down(key),
    release: (/** @type {string} */ key) => page.keyboard.up(key),
    tap: (/** @type {string} */ key) => page.keyboard.press(key),
    pixels: async () => PNG.sync.read(await page.screenshot()).data,
    text: (/** @type {string} */ id) => page.innerText(`#${id}`),
    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    drop: (name, bytes) =>
      page.evaluate(
        ({ name, bytes }) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        { name, bytes: [...bytes] },
      ),
  };
}
