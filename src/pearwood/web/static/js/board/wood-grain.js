// The wood grain: one seamless, see-through picture, laid over each wood's own colour.

const SIZE = 512;
const PIXELS_A_TASK = 16 * SIZE;

/** Smooth noise that repeats across the picture. @param {number} across @param {number} down @param {number} seed */
function noise(across, down, seed) {
  const values = Float32Array.from({ length: across * down }, () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  });
  return (/** @type {number} */ x, /** @type {number} */ y) => {
    const u = x * across;
    const v = y * down;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const s = smooth(u - column);
    const t = smooth(v - row);
    const left = column % across;
    const right = (column + 1) % across;
    const upper = (row % down) * across;
    const lower = ((row + 1) % down) * across;
    const above = values[upper + left] * (1 - s) + values[upper + right] * s;
    const below = values[lower + left] * (1 - s) + values[lower + right] * s;
    return above * (1 - t) + below * t;
  };
}

/** @param {number} t */
function smooth(t) {
  return t * t * (3 - 2 * t);
}

/** Unlike a timer, this is not slowed in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve }));
}

/** Paints in short tasks, so that the page's modules go on loading meanwhile. */
export async function installWoodGrain() {
  const sway = noise(2, 5, 90210);
  const bands = noise(2, 14, 31337);
  const pores = noise(14, 300, 27182);
  const picture = new ImageData(SIZE, SIZE);
  const paint = (/** @type {number} */ at) => {
    const x = (at % SIZE) / SIZE;
    const y = Math.floor(at / SIZE) / SIZE;
    const bent = y + sway(x, y) * 0.11;
    const band = bands(x, bent);
    // A year's growth darkens slowly and ends sharply.
    const year = (bent * 30 + band * 1.6) % 1;
    const ring = year < 0.85 ? (year / 0.85) ** 3 : (1 - year) / 0.15;
    picture.data[4 * at] = 74;
    picture.data[4 * at + 1] = 34;
    picture.data[4 * at + 2] = 8;
    picture.data[4 * at + 3] = ring * (12 + 20 * band) + pores(x, bent) ** 2 * 22 + band * 14;
  };
  for (let from = 0; from < SIZE * SIZE; from += PIXELS_A_TASK) {
    await nextTask();
    for (let at = from; at < from + PIXELS_A_TASK; at++) paint(at);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  // toBlob waits until the page is idle, and the boards would be bare until then.
  const png = atob(canvas.toDataURL().split(",")[1]);
  const bytes = new Uint8Array(png.length);
  for (let at = 0; at < png.length; at++) bytes[at] = png.charCodeAt(at);
  const address = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  document.documentElement.style.setProperty("--grain", `url(${address})`);
}

/** Cuts `element` from a place of its own in the plank. @template {HTMLElement} T @param {T} element */
export function varyGrain(element) {
  element.style.backgroundPosition = `${(Math.random() * 6).toFixed(2)}em ${(Math.random() * 6).toFixed(2)}em`;
  return element;
}
