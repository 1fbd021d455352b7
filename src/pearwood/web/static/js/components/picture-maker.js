// What fills a picture panel: the preview, its options, and the buttons that save and send it.

import { pngBlob, svgBlob, translatedSvg } from "../lib/canvas.js";
import { button, download, fill, h, set } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { other } from "../lib/wording.js";
import { request, requestFile } from "../net/api.js";
import { choice, chosenIn, select } from "../ui/forms.js";
import { iconButton } from "../ui/icons.js";
import { errorMessage } from "../ui/messages.js";

/** @import { Subject } from "./picture-panel.js" */
/** @typedef {{svg: string, game: string, legal: string[], ply: number, plies: number, animated_plies: number}} Diagram  From service/pictures.py. */

const PNG_ZOOM = 3;
const MOST_ARROWS = 8;
const ANIMATION_SECONDS = 180;

export class PictureMaker {
  #kind = choice(t("As a picture"), "picture", "diagram", {
    diagram: t("Diagram"),
    animation: t("Animation"),
  });
  #image = h("img", { alt: t("Preview of the picture"), hidden: true });
  #news = h("div", { class: "picture-news", role: "status" });
  #note = h("p", { class: "small", hidden: true });
  #chips = h("div", { class: "chips", role: "group", "aria-label": t("Arrows") });
  #adder = select({});
  #actions = h("div", "actions");
  #work = new AbortController();
  /** @type {Diagram | undefined} */
  #diagram;
  /** Of what the preview shows, the first being the one to send. None while that is out of date. @type {File[]} */
  #files = [];
  /** By their requests, since they are slow to make. @type {Map<string, Blob>} */
  #animations = new Map();
  #lastMove = true;
  /** Arrows that are shown or have been, each of which has a switch. @type {Set<string>} */
  #offered = new Set();
  #arrows;
  #side;
  #subject;

  /** @param {HTMLElement} element @param {Subject} subject */
  constructor(element, subject) {
    this.#subject = subject;
    this.#side = subject.side ?? "light";
    this.#arrows = [...new Set(subject.arrows)].slice(0, MOST_ARROWS);
    const dialog = element.closest("dialog");
    if (dialog && !dialog.open) return;
    dialog?.addEventListener("close", () => {
      this.#work.abort();
      URL.revokeObjectURL(this.#image.src);
    });
    this.#kind.addEventListener("change", () => this.#update());
    set(this.#adder, { "aria-label": t("Add an arrow"), onchange: () => this.#addArrow() });
    const flip = iconButton("flip", t("Flip the board"), () => {
      this.#side = other(this.#side);
      this.#update();
    });
    const preview = h("div", "picture-preview", this.#image, this.#news);
    const options = h("div", "picture-options", flip, this.#chips, this.#adder);
    element.append(this.#kind, preview, this.#note, options, this.#actions);
    this.#update();
  }

  get #animating() {
    return chosenIn(this.#kind) === "animation";
  }

  async #update() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#files = [];
    fill(this.#news, this.#animating && h("p", {}, t("Making the animation…"), h("progress")));
    this.#render();
    try {
      const files = await (this.#animating ? this.#makeAnimation(signal) : this.#makeDiagram(signal));
      if (signal.aborted) return;
      this.#files = files;
      URL.revokeObjectURL(this.#image.src);
      set(this.#image, { src: URL.createObjectURL(files[0]), hidden: false });
      fill(this.#news);
      this.#render();
    } catch (error) {
      if (signal.aborted) return;
      const again = button(t("Try again"), () => this.#update());
      fill(this.#news, h("p", {}, errorMessage(error), again));
    }
  }

  #body() {
    const { game, line, names } = this.#subject;
    return { of: game ?? line, names, side: this.#side, last_move: this.#lastMove };
  }

  /** @param {AbortSignal} signal @returns {Promise<Diagram>} */
  async #fetchDiagram(signal) {
    const body = { ...this.#body(), ply: this.#subject.ply, arrows: this.#arrows };
    const diagram = await request("POST", "/app/study/diagram", { body, signal });
    this.#diagram = diagram;
    return diagram;
  }

  /** @param {AbortSignal} signal */
  async #makeDiagram(signal) {
    const { svg, game, ply } = await this.#fetchDiagram(signal);
    const picture = translatedSvg(svg);
    const png = await pngBlob(picture, PNG_ZOOM);
    if (!png) throw new Error(t("this browser could not make the picture"));
    return [named(png, `${game}-${ply}.png`), named(svgBlob(picture), `${game}-${ply}.svg`)];
  }

  /** @param {AbortSignal} signal */
  async #makeAnimation(signal) {
    const { game } = this.#diagram ?? (await this.#fetchDiagram(signal));
    const body = this.#body();
    const key = JSON.stringify(body);
    const gif =
      this.#animations.get(key) ??
      (await requestFile("POST", "/app/study/animation", { body, signal, seconds: ANIMATION_SECONDS }));
    this.#animations.set(key, gif);
    return [named(gif, `${game}.gif`)];
  }

  #addArrow() {
    if (!this.#adder.value) return;
    this.#arrows.push(this.#adder.value);
    this.#update();
  }

  #render() {
    const { legal = [], ply = 0, plies = 1, animated_plies = 1 } = this.#diagram ?? {};
    const animating = this.#animating;
    set(this.#kind.querySelectorAll("input")[1], { disabled: !plies });
    set(this.#image, { "data-stale": !this.#files.length });
    this.#note.hidden = !animating || animated_plies === plies;
    this.#note.textContent = tn(
      "The animation shows the last {count} move.",
      "The animation shows the last {count} moves.",
      Math.ceil(animated_plies / 2),
    );
    this.#renderChips(animating || ply > 0, animating);
    const more = legal.filter((move) => move !== "pass" && !this.#arrows.includes(move)).sort();
    this.#adder.hidden = animating || !more.length || this.#arrows.length >= MOST_ARROWS;
    const options = more.map((move) => h("option", {}, move));
    fill(this.#adder, h("option", { value: "" }, t("Add an arrow")), ...options);
    this.#renderActions(animating);
  }

  /** @param {boolean} hasLastMove @param {boolean} animating */
  #renderChips(hasLastMove, animating) {
    /** @param {string} label @param {boolean} pressed @param {() => unknown} toggle */
    const chip = (label, pressed, toggle) => {
      const onclick = () => {
        toggle();
        this.#update();
      };
      return h("button", { class: "button", "aria-pressed": pressed, onclick }, label);
    };
    /** @param {string} move */
    const arrow = (move) => {
      const others = this.#arrows.filter((one) => one !== move);
      const shown = others.length < this.#arrows.length;
      return chip(move, shown, () => (this.#arrows = shown ? others : [...others, move].slice(-MOST_ARROWS)));
    };
    for (const move of this.#arrows) this.#offered.add(move);
    const last =
      hasLastMove && chip(t("Last move"), this.#lastMove, () => (this.#lastMove = !this.#lastMove));
    refill(this.#chips, last, ...(animating ? [] : [...this.#offered].map(arrow)));
  }

  /** @param {boolean} animating */
  #renderActions(animating) {
    const [files, formats] = [this.#files, animating ? ["GIF"] : ["PNG", "SVG"]];
    const savers = formats.map((format, at) =>
      button(
        t("Save {format}", { format }),
        () => files[at] && download(files[at].name, files[at]),
        at ? "" : "primary",
      ),
    );
    // The file is at hand, since the share sheet opens only at once after a tap.
    const shared = { files: files.slice(0, 1) };
    const send =
      navigator.canShare?.({ files: [new File([], "board.png", { type: "image/png" })] }) &&
      button(t("Send"), () => files.length && navigator.share(shared).catch(() => {}));
    refill(this.#actions, ...savers, send);
    for (const action of this.#actions.children) set(action, { "aria-disabled": !files.length });
  }
}

/** @param {Blob} blob @param {string} name */
const named = (blob, name) => new File([blob], name, { type: blob.type });

/** As `fill`, but the focus keeps its place. @type {typeof fill} */
function refill(element, ...children) {
  const focused = [...element.children].indexOf(/** @type {Element} */ (document.activeElement));
  fill(element, ...children);
  /** @type {HTMLElement | undefined} */ (element.children[focused])?.focus();
}
