// What fills a picture panel: the preview, its options, and the buttons that save and send it.

import { pngBlob, svgBlob, translatedSvg } from "../lib/canvas.js";
import { button, download, fill, h, set } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { other } from "../lib/wording.js";
import { request, requestFile } from "../net/api.js";
import { choice, chosenIn, select } from "../ui/forms.js";
import { icon, iconButton } from "../ui/icons.js";
import { errorMessage } from "../ui/messages.js";

/** @import { Subject } from "./picture-panel.js" */
/** @typedef {{svg: string, game: string, legal: string[], ply: number, plies: number, animated_plies: number}} Diagram  From service/pictures.py. */

const FORMATS = ["PNG", "SVG", "GIF"];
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
  #lastMove = this.#chip(t("Last move"));
  /** A switch for each arrow that is shown or has been. @type {Map<string, HTMLElement>} */
  #arrows = new Map();
  #adder = select({ "": t("Add an arrow") });
  #savers = FORMATS.map((format) => this.#saver(format));
  #send = button(t("Send"), () => this.#share());
  #work = new AbortController();
  /** @type {Diagram | undefined} */
  #diagram;
  /** Of what the preview shows, the first being the one to send. None while that is out of date. @type {File[]} */
  #files = [];
  /** By their requests, since they are slow to make. @type {Map<string, Blob>} */
  #animations = new Map();
  #side;
  #subject;

  /** @param {HTMLElement} element @param {Subject} subject */
  constructor(element, subject) {
    this.#subject = subject;
    this.#side = subject.side ?? "light";
    for (const move of new Set(subject.arrows)) this.#arrows.set(move, this.#chip(move));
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
    const actions = h("div", "actions", ...this.#savers, canSendPictures() && this.#send);
    element.append(this.#kind, preview, this.#note, options, actions);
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
    return { of: game ?? line, names, side: this.#side, last_move: isPressed(this.#lastMove) };
  }

  /** @param {AbortSignal} signal @returns {Promise<Diagram>} */
  async #fetchDiagram(signal) {
    const body = { ...this.#body(), ply: this.#subject.ply, arrows: this.#shownArrows() };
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

  #shownArrows() {
    return [...this.#arrows].flatMap(([move, chip]) => (isPressed(chip) ? [move] : [])).slice(-MOST_ARROWS);
  }

  #addArrow() {
    const move = this.#adder.value;
    if (!move) return;
    // With no room left, the oldest that is switched off makes way.
    const [unused] = [...this.#arrows].filter(([, chip]) => !isPressed(chip));
    if (this.#arrows.size >= MOST_ARROWS && unused) {
      unused[1].remove();
      this.#arrows.delete(unused[0]);
    }
    this.#arrows.set(move, this.#chip(move));
    this.#update();
  }

  /** Adds a switch, which is on. @param {string} label */
  #chip(label) {
    const onclick = () => {
      set(chip, { "aria-pressed": !isPressed(chip) });
      this.#update();
    };
    const chip = h("button", { class: "button", "aria-pressed": true, onclick }, label);
    return this.#chips.appendChild(chip);
  }

  /** @param {string} format */
  #saver(format) {
    const onclick = () => {
      const file = this.#files.find(({ name }) => name.endsWith(format.toLowerCase()));
      if (file) download(file.name, file);
    };
    const label = t("Save {format}", { format });
    const kind = format === "SVG" ? "button" : "button primary";
    return h("button", { class: kind, "aria-label": label, title: label, onclick }, icon("save"), format);
  }

  /** The file is at hand already, since the share sheet opens only at once after a tap. */
  #share() {
    if (this.#files.length) navigator.share({ files: this.#files.slice(0, 1) }).catch(() => {});
  }

  /** The controls outlive this, so that no tap is lost and the focus stays. */
  #render() {
    const { legal = [], ply = 0, plies = 1, animated_plies = 1 } = this.#diagram ?? {};
    const [animating, ready] = [this.#animating, this.#files.length > 0];
    set(this.#kind.querySelectorAll("input")[1], { disabled: !plies });
    set(this.#image, { "data-stale": !ready });
    this.#note.hidden = !animating || animated_plies === plies;
    this.#note.textContent = tn(
      "The animation shows the last {count} move.",
      "The animation shows the last {count} moves.",
      Math.ceil(animated_plies / 2),
    );
    this.#lastMove.hidden = !animating && !ply;
    for (const chip of this.#arrows.values()) chip.hidden = animating;
    const more = legal.filter((move) => move !== "pass" && !this.#arrows.has(move)).sort();
    this.#adder.hidden = animating || !more.length || this.#shownArrows().length >= MOST_ARROWS;
    if (this.#adder.value || this.#adder.length !== more.length + 1) {
      fill(this.#adder, this.#adder.options[0], ...more.map((move) => h("option", {}, move)));
      this.#adder.value = "";
    }
    for (const [at, saver] of this.#savers.entries()) saver.hidden = animating !== (FORMATS[at] === "GIF");
    for (const action of [...this.#savers, this.#send]) set(action, { "aria-disabled": !ready });
  }
}

/** @param {Blob} blob @param {string} name */
const named = (blob, name) => new File([blob], name, { type: blob.type });

/** @param {Element} chip */
const isPressed = (chip) => chip.getAttribute("aria-pressed") === "true";

const canSendPictures = () =>
  navigator.canShare?.({ files: [new File([], "board.png", { type: "image/png" })] });
