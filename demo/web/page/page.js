// Runs the game on the page. miniquad's gl.js draws and passes on the keys; tegotae-play's `web` module is the
// other side of `imports`. This is no module, so that it runs from a file: address too, and can say what is wrong.
"use strict";

/* global canvas, importObject, wasm_memory:writable, wasm_exports:writable */

(() => {
  /** A file is in the game's memory twice while it is read, beside the world that it holds. */
  const MOST_MEBIBYTES = 256;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const cover = element("cover");
  const button = /** @type {HTMLButtonElement} */ (element("open"));
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  const view = /** @type {HTMLSelectElement} */ (element("view"));
  /** @type {File[]} */
  let lastFiles = [];
  /** @type {"loading" | "running" | "stopped"} */
  let state = "loading";
  /** Whether the bar shows an error that the game shows too. */
  let sharesError = false;

  /**
   * @param {string} id
   * @param {string} text
   * @param {boolean} bad
   */
  function show(id, text, bad) {
    const place = element(id);
    if (id === "news") sharesError = false;
    // Writing the same text again would undo a selection.
    if (place.textContent !== text) place.textContent = place.title = text;
    place.classList.toggle("bad", bad);
  }

  /**
   * Ends the game for good. The first reason stays: later ones follow from it.
   * @param {string} reason
   */
  function stop(reason) {
    if (state === "stopped") return;
    state = "stopped";
    show("cover", reason, true);
    cover.hidden = false;
    button.disabled = true;
    // gl.js goes on calling the game, which can't be entered after a panic.
    window.blocking_event_loop = true;
    wasm_exports = new Proxy(/** @type {GameExports} */ ({}), { get: () => () => 0 });
  }

  /** @param {unknown} cause */
  const crash = (cause) => stop(`The game has stopped. Reload the page to start again.\n\n${cause}`);

  /**
   * @param {number} start An address, which arrives with a sign.
   * @param {number} length
   */
  const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);

  /**
   * @param {(text: string) => void} receive
   * @returns {(start: number, length: number) => void}
   */
  const withText = (receive) => (start, length) => receive(new TextDecoder().decode(memory(start, length)));

  /** @param {string} json */
  function report(json) {
    canvas.dataset.status = json;
    /** @type {GameStatus} */
    const { ticks, hash, first_difference: differs, ended, cut, error } = JSON.parse(json);
    if (sharesError && error === null) show("news", "", false);
    const verdict = differs !== null ? "NOT as recorded" : cut ? "the file is cut short" : "as recorded";
    const text = ended ? `Replay ended at tick ${ticks}, hash ${hash}: ${verdict}` : `Replay at tick ${ticks}`;
    show("replay", ended === null ? "" : text, differs !== null || Boolean(ended && cut));
  }

  /** @param {string} name */
  const download = (name) =>
    withText((text) => {
      const link = document.createElement("a");
      link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
      link.download = name;
      link.click();
    });

  const imports = {
    // What devices.js and sound.js have put there.
    ...importObject.page,
    seconds: () => performance.now() / 1000,
    report: withText(report),
    download_scene: download("tuned.toml"),
    download_data: download("blows.toml"),
    sees_maps_from_above: () => view.value === "top",
    opened: withText((text) => show("news", text, false)),
    refused: withText((text) => {
      show("news", text, true);
      sharesError = true;
    }),
    panicked: withText(crash),
  };

  /**
   * Copies bytes into the game, which then owns them.
   * @param {Uint8Array} bytes
   * @returns {[number, number]}
   */
  function give(bytes) {
    const start = wasm_exports.allocate_vec_u8(bytes.length);
    memory(start, bytes.length).set(bytes);
    return [start, bytes.length];
  }

  /**
   * The game gets them together, since a map may need its tilesets and a scene its world.
   * @param {File[]} files
   */
  async function open(files) {
    if (files.length === 0) return;
    if (files !== lastFiles) view.value = "side";
    const names = files.map((file) => file.name).join(", ");
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEBIBYTES << 20) {
      return show("news", `${names}: the page opens up to ${MOST_MEBIBYTES} MiB at once`, true);
    }
    const read = [];
    for (const file of files) {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return show("news", `${file.name}: cannot be read; if it is a folder, drop a file from it`, true);
      read.push([new TextEncoder().encode(file.name), new Uint8Array(bytes)]);
    }
    if (state !== "running") return show("news", `${names}: the game is not running`, true);
    for (const [name, bytes] of read) wasm_exports.on_file_dropped(...give(name), ...give(bytes));
    wasm_exports.on_files_dropped_finish();
    // This frees the files.
    wasm_exports.on_files_dropped_start();
    lastFiles = files;
    view.hidden = !files.some((file) => /\.(tmx|tmj|json|ldtk)$/i.test(file.name));
  }

  /**
   * Takes an event before gl.js does.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

  function listenForFiles() {
    intercept("dragover", (event) => event.preventDefault());
    intercept("drop", (event) => {
      event.preventDefault();
      // gl.js would cut a name that is not ASCII short.
      event.stopImmediatePropagation();
      canvas.focus();
      open([...(event.dataTransfer?.files ?? [])]).catch(crash);
    });
    button.addEventListener("click", () => {
      picker.click();
      canvas.focus();
      // The game has the keys again, but waits for the dialog.
      wasm_exports.focus(false);
    });
    view.addEventListener("change", () => {
      open(lastFiles).catch(crash);
      canvas.focus();
    });
    picker.addEventListener("change", () => {
      open([...(picker.files ?? [])]).catch(crash);
      // The same file may be picked again once it is edited.
      picker.value = "";
    });
  }

  function shareKeysAndMouse() {
    const loseFocus = () => state === "running" && wasm_exports.focus(false);
    intercept("keydown", (event) => {
      const leaves = event.key === "Tab" && event.shiftKey;
      if (event.ctrlKey || event.altKey || event.metaKey || leaves || /^F\d+$/.test(event.key)) {
        event.stopPropagation();
      }
      // macOS tells of no key that is let go while Command is held, so that counts as leaving the game.
      if (event.key === "Meta") loseFocus();
    });
    // Firefox would start a search for a quote or a slash.
    canvas.addEventListener("keypress", (event) => event.preventDefault());
    intercept("wheel", (event) => event.ctrlKey && event.stopPropagation());
    canvas.addEventListener("blur", loseFocus);
    canvas.addEventListener("focus", () => state === "running" && wasm_exports.focus(true));
    // The right button strikes and the middle one shoots, and either may be let go outside.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      // gl.js keeps a touch from doing so.
      canvas.focus();
    });
  }

  async function start() {
    if (location.protocol === "file:") {
      return stop("A browser runs the game only from a web server.\nIn this folder, try: python3 -m http.server -b 127.0.0.1");
    }
    const gl = canvas.getContext("webgl");
    if (!gl) return stop("The game needs WebGL, which this browser lacks or has turned off.");
    canvas.addEventListener("webglcontextlost", () => crash("The browser took WebGL away."));
    listenForFiles();
    shareKeysAndMouse();

    // miniquad declares this function, and gl.js lacks it.
    const env = { glDepthMask: (/** @type {number} */ write) => gl.depthMask(write !== 0), ...importObject.env };
    // gl.js has a loader, but it tells only the console of a failure.
    const response = await fetch("tegotae.wasm");
    if (!response.ok) throw new Error(`tegotae.wasm: the server answered ${response.status}`);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { env, page: imports });
    if (state !== "loading") return;
    wasm_exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
    wasm_memory = wasm_exports.memory;
    addEventListener("error", (event) => crash(event.message));
    wasm_exports.tegotae_start();
    state = "running";
    cover.hidden = true;
    button.disabled = false;
    canvas.focus();
  }

  start().catch((error) => stop(`The game could not be loaded.\n\n${error}`));
})();
