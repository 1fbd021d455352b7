import { h, svg } from "../lib/dom.js";

const PATHS = {
  arrow: "M4 12h15M13 6l6 6-6 6",
  bell: "M5 17.5c1.5-1.5 1.5-4 1.5-7a5.5 5.5 0 0 1 11 0c0 3 0 5.5 1.5 7zM10 20.5h4",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  draw: "M5 9h14M5 15h14",
  edit: "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5",
  first: "M7 6v12M17 6l-6 6 6 6",
  flag: "M6 21V4c4-2 7 3 12 1v9c-5 2-8-3-12-1",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  globe:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM3.5 12h17M12 3.5c-4.7 4.7-4.7 12.3 0 17 4.7-4.7 4.7-12.3 0-17z",
  graph: "M4 4v16h16M7.5 15l4-5.5 3 3 5-7",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
  last: "M17 6v12M7 6l6 6-6 6",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  list: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  more: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9.5 6l6 6-6 6",
  people:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19.5c0-7 12-7 12 0M15 5.2a3.2 3.2 0 0 1 0 6M17.5 14.5c2 .7 3.5 2.4 3.5 5",
  play: "M7 4.5l12 7.5-12 7.5z",
  previous: "M14.5 6l-6 6 6 6",
  rematch: "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.2h-4.2",
  rules: "M12 7c-2-2-5-2-8-1.5v12.5c3-.5 6-.5 8 1.5 2-2 5-2 8-1.5V5.5c-3-.5-6-.5-8 1.5zv12",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  settings: "M4 8h9M17 8h3M15 5.5v5M4 16h3M11 16h9M9 13.5v5",
  share: "M12 15V4M8 7.5L12 3.5l4 4M8 11H5.5v9h13v-9H16",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1 1M17.4 17.4l1 1M5.6 18.4l1-1M17.4 6.6l1-1",
  trash: "M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/** @param {IconName} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  const attributes = { class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick: () => onclick() }, icon(name));
}
