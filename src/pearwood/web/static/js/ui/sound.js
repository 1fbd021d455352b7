// Wood on wood, made from a few dying sine waves.

import { browserStorage } from "../lib/storage.js";

/** @type {AudioContext | undefined} */
let context;

/** Opening the sound device takes a tenth of a second, which the first move should not have to wait for. */
export function prepareSound() {
  globalThis.requestIdleCallback?.(() => {
    if (!browserStorage.read("muted", false)) context ??= new AudioContext();
  });
}

/** @param {number} pitch @param {number} volume @param {number} seconds @param {number} [delay] */
function ring(pitch, volume, seconds, delay = 0) {
  // Browsers keep a page silent until it has been touched.
  if (browserStorage.read("muted", false) || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  const start = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.002);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  const tone = new OscillatorNode(context, { frequency: pitch });
  tone.connect(gain).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {number} [pitch] */
export function knock(pitch = 320) {
  const varied = pitch * (0.95 + Math.random() * 0.1);
  ring(varied, 0.16, 0.09);
  ring(varied * 2.7, 0.07, 0.05);
  ring(varied * 5.2, 0.03, 0.025);
}

/** Three notes, rising or falling. @param {boolean} glad */
export function chime(glad) {
  for (const [index, pitch] of (glad ? [392, 494, 587] : [440, 392, 330]).entries()) {
    ring(pitch, 0.09, 0.6, index * 0.13);
    ring(pitch * 4, 0.015, 0.12, index * 0.13);
  }
}
