// Makes the GIF that a server would send, from the frames that Python has drawn.

import { paint, translatedSvg } from "../static/js/lib/canvas.js";

/** @typedef {{zoom: number, palette: number[][], frames: {svg: string, milliseconds: number}[]}} Animation */

const TRANSPARENT = 255;
const KEEP_FRAME = 1; // GIF's disposal method

/** @param {Animation} animation @param {AbortSignal | null} [signal] */
export async function encodeGif({ zoom, palette, frames }, signal) {
  // The build fetches gifenc and puts it here.
  const { GIFEncoder, applyPalette } = await import(new URL("gifenc.js", import.meta.url).href);
  const [gif, canvas] = [GIFEncoder(), document.createElement("canvas")];
  /** @type {Uint8Array | undefined} */
  let previous;
  for (const { svg, milliseconds: delay } of frames) {
    signal?.throwIfAborted();
    const context = await paint(translatedSvg(svg), zoom, canvas);
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    /** @type {Uint8Array} */
    const whole = applyPalette(data, palette);
    const before = previous;
    const options = before ? { transparent: true, transparentIndex: TRANSPARENT } : { palette };
    const changed = before
      ? whole.map((colour, at) => (colour === before[at] ? TRANSPARENT : colour))
      : whole;
    gif.writeFrame(changed, width, height, { ...options, delay, dispose: KEEP_FRAME });
    previous = whole;
  }
  gif.finish();
  return new Response(gif.bytes(), { headers: { "Content-Type": "image/gif" } });
}
