// The page's one socket to the club. While it is open, a member counts as here.

import { sentences, t } from "../lib/i18n.js";
import { pageSignal } from "../lib/lifetime.js";
import { describeOutage, RequestError } from "../net/api.js";
import { ReconnectingSocket } from "../net/socket.js";
import { hideBanner, showBanner } from "../ui/banner.js";
import { showError } from "../ui/messages.js";
import { checkIdentity, identity } from "./session.js";

/** @import { News, PushedNews } from "./types.js" */

const SHUT_OUT = 4401;

class ClubLine {
  signal = pageSignal();
  /** @type {(() => unknown)[]} */
  followers = [];
  /** @type {((news: News) => unknown)[]} */
  listeners = [];
  /** @type {PushedNews | null} */
  news = null;
  /** @type {string | null} */
  #revision = null;
  /** What the server was told. */
  #following = false;
  #greeted = false;
  #socket = this.#open();

  /** @param {() => unknown} follower */
  follow(follower) {
    this.followers.push(follower);
    if (this.#revision) follower(); // it has missed the connecting
    if (!this.#greeted || this.#following) return;
    this.#socket.end();
    this.#socket = this.#open();
  }

  #open() {
    return new ReconnectingSocket("/app/club/socket", {
      greeting: () => {
        [this.#greeted, this.#following] = [true, this.followers.length > 0];
        return { follow: this.#following };
      },
      onMessage: (news) => this.#receive(news),
      onLost: (code, cause) => {
        this.#revision = null;
        if (code === SHUT_OUT) return void checkIdentity();
        // Other pages do not depend on this line, and say for themselves when the server is away.
        if (this.followers.length) showBanner(this, sentences(describeOutage(cause), t("Reconnecting…")));
      },
    });
  }

  /** @param {PushedNews} news */
  #receive(news) {
    hideBanner(this);
    if (news.me?.id !== identity()?.me?.id) return void checkIdentity();
    const changed = news.revision !== this.#revision;
    [this.news, this.#revision] = [news, news.revision];
    for (const listener of this.listeners) listener(news);
    if (changed) for (const follower of this.followers) follower();
  }
}

/** @type {ClubLine | undefined} */
let line;

function ownLine() {
  if (line?.signal !== pageSignal()) line = new ClubLine();
  return line;
}

/** Calls it with the present news, if there is any yet, and with all that follows. @param {(news: News) => unknown} listener */
export function onNews(listener) {
  const { listeners, news } = ownLine();
  listeners.push(listener);
  if (news) listener(news);
}

/** Calls it on connecting, and after every change in the club. One call ends before the next begins. @param {() => unknown} onChange */
export function followClub(onChange) {
  let [running, due] = [false, false];
  ownLine().follow(async () => {
    due = true;
    if (running) return;
    running = true;
    while (due) {
      due = false;
      try {
        await onChange();
      } catch (error) {
        if (error instanceof RequestError) showError(error);
        else reportError(error);
      }
    }
    running = false;
  });
}
