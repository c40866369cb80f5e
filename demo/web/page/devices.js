// Tells the game of gamepads, of the keyboard's layout and of a touch screen.
"use strict";

/* global importObject */

(() => {
  /** @type {ReadonlyMap<string, string> | undefined} */
  let layout;
  let isNew = false;

  /** Only Chromium tells it, and only to a secure page. Elsewhere the game learns it from the keys that are pressed. */
  function askForLayout() {
    navigator.keyboard?.getLayoutMap().then(
      (map) => ([layout, isNew] = [map, map.size > 0]),
      () => {},
    );
  }
  askForLayout();
  addEventListener("focus", askForLayout);

  function gamepads() {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // A page that is framed or not secure may be refused them.
      return [];
    }
  }

  importObject.page = {
    ...importObject.page,

    gamepad_buttons() {
      const held = gamepads().flatMap((pad) => pad.buttons.slice(0, 16).map((it, bit) => Number(it.pressed) << bit));
      return held.reduce((all, bit) => all | bit, 0);
    },

    /** @param {number} axis */
    gamepad_axis(axis) {
      // Of a gamepad that the browser doesn't know, only the first two axes are likely to be a stick.
      const tilts = gamepads().map((pad) => (axis < 2 || pad.mapping === "standard" ? (pad.axes[axis] ?? 0) : 0));
      return tilts.reduce((most, tilt) => (Math.abs(tilt) > Math.abs(most) ? tilt : most), 0);
    },

    has_new_layout() {
      const was = isNew;
      isNew = false;
      return was;
    },

    /** @param {number} onQwerty */
    letter_at(onQwerty) {
      const key = String.fromCodePoint(onQwerty).toUpperCase();
      const code = { "-": "Minus", "=": "Equal" }[key] ?? (/\d/.test(key) ? `Digit${key}` : `Key${key}`);
      return layout?.get(code)?.codePointAt(0) ?? 0;
    },

    prefers_touch: () => matchMedia("(pointer: coarse)").matches,
  };
})();
