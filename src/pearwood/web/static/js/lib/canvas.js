// From the back end's SVG to pixels.

import { render } from "./i18n.js";

/** With its messages in the page's language. @param {string} text  From drawing/svg.py. */
export function translatedSvg(text) {
  const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  for (const label of picture.querySelectorAll("[data-message]")) {
    label.textContent = render(JSON.parse(label.getAttribute("data-message") ?? ""));
    label.removeAttribute("data-message");
  }
  return picture;
}

/** @param {Element} picture */
export const svgBlob = (picture) =>
  new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });

/** @param {Element} picture @param {number} zoom @param {HTMLCanvasElement} canvas  It takes the picture's size. */
export async function paint(picture, zoom, canvas) {
  // Some browsers would paint it at its own size and then stretch that.
  const large = /** @type {Element} */ (picture.cloneNode(true));
  for (const side of /** @type {const} */ (["width", "height"])) {
    canvas[side] = Math.floor(zoom * Number(picture.getAttribute(side)));
    large.setAttribute(side, String(canvas[side]));
  }
  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(large));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  // The zoom can leave a last row of pixels half covered.
  context.fillStyle = picture.querySelector("rect")?.getAttribute("fill") ?? "";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return context;
}

/** @param {Element} picture @param {number} zoom @returns {Promise<Blob | null>} Null if memory is short. */
export async function pngBlob(picture, zoom) {
  const { canvas } = await paint(picture, zoom, document.createElement("canvas"));
  return new Promise((resolve) => canvas.toBlob(resolve));
}
