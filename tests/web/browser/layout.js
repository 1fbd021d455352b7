// What is too small, cut, covered or out of view on the page, or in its dialog.
(mayScroll) => {
  const faults = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const page = document.documentElement;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, .picture, noscript");
  const within = (inner, outer) =>
    inner.left >= outer.left - 1.5 &&
    inner.right <= outer.right + 1.5 &&
    inner.top >= outer.top - 2.5 &&
    inner.bottom <= outer.bottom + 2.5;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const screen = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
  if (page.scrollWidth > screen.right) faults.add("the page scrolls sideways");
  if (!mayScroll && page.scrollHeight > screen.bottom) faults.add(`the page is ${page.scrollHeight} high`);

  // These scroll, or end in an ellipsis where they must.
  const SCROLLING = ".moves ol, .remarks, .dialog-body, .name bdi, .two-lines bdi, .continuation";
  const words = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || !shown(parent) || parent.closest("option, textarea")) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size < 11) faults.add(`${size} px: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const box = range.getBoundingClientRect();
      if (word.length < 16 && box.height > 1.9 * size) faults.add(`broken: ${word}`);
      const scroller = parent.closest(SCROLLING);
      if (!scroller && !mayScroll && !within(box, screen)) faults.add(`out of view: ${node.data}`);
      const control = parent.closest("button, .button, .player, .segments label");
      if (control && !parent.closest(".board, .name, .continuation") && !within(box, control.getBoundingClientRect()))
        faults.add(`sticks out: ${node.data}`);
      for (let frame = parent; frame !== root && frame !== scroller; frame = frame.parentElement) {
        const clips = getComputedStyle(frame).overflowY !== "visible";
        if (clips && !within(box, frame.getBoundingClientRect()))
          faults.add(`cut: ${node.data}`);
      }
      // A line's box is taller than its letters.
      const ink = { left: box.left, right: box.right, top: box.top + size / 5, bottom: box.bottom - size / 5 };
      if (!scroller) words.push({ word, node, ink });
    }
  }
  for (const one of words) {
    const other = words.find((other) => other.node !== one.node && overlap(one.ink, other.ink));
    if (other) faults.add(`overlap: ${[one.word, other.word].sort().join(" and ")}`);
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const select of [...root.querySelectorAll("select")].filter(shown)) {
    pen.font = getComputedStyle(select).font;
    for (const { text } of select.options) {
      if (pen.measureText(text).width > select.clientWidth - 40) faults.add(`cut: ${text}`);
    }
  }

  const parts = ".banner, .toast, .notice, .surface, .toolbar, .moves, .player, .top-bar > *, .commentary, .steps";
  const boxes = [...root.querySelectorAll(parts)].filter(shown).map((part) => [part, part.getBoundingClientRect()]);
  for (const [part, box] of boxes) {
    const name = part.className || part.tagName;
    if (!mayScroll && !within(box, screen)) faults.add(`out of view: ${name}`);
    const under = boxes.find(([other, its]) => other !== part && overlap(box, its));
    if (under) faults.add(`overlap: ${name} and ${under[0].className}`);
  }
  return [...faults];
};
