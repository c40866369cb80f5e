// Plays the sounds that the game has computed. It is the page's twin of the desktop's mixer.
"use strict";

/* global importObject, wasm_memory */

(() => {
  /** @type {{ buffer: AudioBuffer, ducks: boolean }[]} */
  const sounds = [];
  /** @type {{ context: AudioContext, full: AudioNode, ducked: GainNode } | undefined} */
  let speaker;
  /** @type {Map<AudioBufferSourceNode, number>} Each with its own pitch. */
  const voices = new Map();
  let bend = { rate: 1, duck: 1 };
  const hasAudio = "AudioContext" in window;

  /** A browser lets a page make sound only once it has been touched, clicked or typed at. */
  function unlock() {
    if (!hasAudio || navigator.userActivation?.hasBeenActive === false) return;
    if (!speaker) {
      // Otherwise an iPhone's ringer switch mutes the game.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      const context = new AudioContext({ latencyHint: "interactive" });
      // Many at once would otherwise be cut off, and crackle. The curve spans three times the full level.
      const curve = Float32Array.from({ length: 257 }, (_, index) => Math.tanh((index / 128 - 1) * 3));
      const full = new GainNode(context, { gain: 1 / 3 });
      full.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
      speaker = { context, full, ducked: new GainNode(context) };
      speaker.ducked.connect(full);
    }
    // With no sound device, it stays suspended.
    if (speaker.context.state !== "running") speaker.context.resume().catch(() => {});
  }
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, unlock, { capture: true });
  }

  importObject.page = {
    ...importObject.page,

    /**
     * @param {number} start An address, which arrives with a sign.
     * @param {number} length
     * @param {number} sampleRate
     * @param {number} ducks
     */
    add_sound(start, length, sampleRate, ducks) {
      if (!hasAudio) return;
      const buffer = new AudioBuffer({ length, sampleRate });
      buffer.getChannelData(0).set(new Float32Array(wasm_memory.buffer, start >>> 0, length));
      sounds.push({ buffer, ducks: ducks !== 0 });
    },

    /**
     * @param {number} number
     * @param {number} gain
     * @param {number} pitch
     * @param {number} pan
     */
    play_sound(number, gain, pitch, pan) {
      // What is started while it is suspended would all sound at once later. A gamepad has no event to unlock it in.
      if (speaker?.context.state !== "running") return unlock();
      const { context, full, ducked } = speaker;
      const { buffer, ducks } = sounds[number];
      const voice = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch * bend.rate });
      // The panner takes this much off the middle.
      const level = new GainNode(context, { gain: gain * Math.SQRT2 });
      voice.connect(level).connect(new StereoPannerNode(context, { pan })).connect(ducks ? ducked : full);
      voice.addEventListener("ended", () => voices.delete(voice));
      voices.set(voice, pitch);
      voice.start();
    },

    /**
     * @param {number} rate
     * @param {number} duck
     * @param {number} seconds
     */
    bend_sounds(rate, duck, seconds) {
      if (!speaker || (rate === bend.rate && duck === bend.duck)) return;
      bend = { rate, duck };
      const now = speaker.context.currentTime;
      speaker.ducked.gain.setTargetAtTime(duck, now, seconds);
      for (const [voice, pitch] of voices) voice.playbackRate.setTargetAtTime(pitch * rate, now, seconds);
    },
  };
})();
