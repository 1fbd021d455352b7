// Showing a link so that it can be copied, sent or scanned.

import { button, h, svg } from "../lib/dom.js";
import { msg, parts, t } from "../lib/i18n.js";
import { announce, openDialog } from "./messages.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Link } from "../types.js" */

const QUIET_ZONE = 4; // modules

/** @param {string} title @param {string} text @param {Link} link @param {...Child} more */
export function showLink(title, text, { link, qr, reachable }, ...more) {
  const command = h("code", {}, "pearwood serve --host 0.0.0.0");
  const how = msg(
    "For now this link opens only on this computer. To let in other devices on your network, stop Pearwood and start it with {command}",
    { command },
  );
  const advice = h("p", "problem", ...parts(how));
  const row = copyable(link);
  const dialog = openDialog(title, h("p", {}, text), row, reachable ? qrCode(qr) : advice, ...more);
  row.querySelector("button")?.focus({ preventScroll: true });
  return dialog;
}

/** @param {string} link @param {string} [label] */
export function copyable(link, label = t("Link")) {
  const field = h("input", { readonly: true, value: link, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copyLink = async () => {
    field.select();
    // A home network's plain HTTP has no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (!copied) return;
    copy.textContent = t("Copied");
    announce(t("Copied."));
  };
  const copy = button(t("Copy"), copyLink, "primary");
  const sendable = "share" in navigator && link.startsWith("http");
  const send = sendable && button(t("Send"), () => navigator.share({ url: link }).catch(() => {}));
  return h("div", "copyable", field, copy, send);
}

/** @param {string[]} rows  Of 0 and 1. */
export function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const path = svg("path", { d: d.join("") });
  return svg("svg", { class: "qr", viewBox, role: "img", "aria-label": t("The link as a QR code") }, path);
}
