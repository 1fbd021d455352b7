"""Someone at the standalone site. What a test would ask of a server, it asks of the page's back end."""

import json
import re

from playwright.sync_api import expect

import pearwood

from .visitor import Visitor

BACK_END = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const module = await import(new URL("../static/js/net/back-end.js", main));
    while (module.backEnd.remote) await new Promise((resolve) => setTimeout(resolve, 10));
    return module.backEnd;
}"""
REQUEST = f"""async ([method, path, token, body]) => {{
    const headers = token ? {{Authorization: `Bearer ${{token}}`}} : {{}};
    const answer = await (await ({BACK_END})()).fetch(path, {{method, headers, body: JSON.stringify(body)}});
    return [answer.status, await answer.text()];
}}"""
STATE = f"""async ([id, token]) => {{
    const socket = (await ({BACK_END})()).connect(`/app/games/${{id}}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({{token}}));
    const {{data}} = await new Promise((onmessage, onclose) => Object.assign(socket, {{onmessage, onclose}}));
    socket.close();
    return JSON.parse(data);
}}"""
# Keeps the page's workers, and what passes between it and the one that searches.
SPY_ON_WORKERS = """(() => {
    Object.assign(window, {workers: [], jobs: [], found: []});
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (!workers.includes(this)) {
            workers.push(this);
            this.addEventListener("message", ({data}) => data.kind === "found" && found.push(data.answer));
        }
        if (message.kind === "search") jobs.push(message);
        post.call(this, message);
    };
})()"""
# Opens the analysis board three times, and leaves the last as its second search begins. A search by nodes
# always gives the same answer, so one that differs was cut short. It needs SPY_ON_WORKERS.
LEAVE_A_SEARCH = """void (async () => {
    const until = async (holds) => {
        while (!holds()) await new Promise((go) => setTimeout(go));
    };
    for (const round of [1, 2, 3]) {
        location.hash = "/analysis/pur";
        await until(() => (round < 3 ? found : jobs).length === 2 * round);
        location.hash = "/";
        await until(() => found.length === 2 * round && document.querySelector(".home"));
    }
    window.answers = [found[1], found[3], found[5]];
})()"""


class StandaloneVisitor(Visitor):
    def _on_console(self, message):
        if "Traceback" in message.text:  # Python's errors come as warnings
            self.faults.append(message.text)
        super()._on_console(message)

    def open(self, address):
        """Within the document, if the site is open already."""
        self.page.goto(self.server.href(address))
        expect(self.page.locator("main:not([inert])")).to_be_attached()

    def answer_to(self, method, path, token=None, **body):
        return self.page.evaluate(REQUEST, [method, path, token, body])

    def ask(self, method, path, token=None, **body):
        status, text = self.answer_to(method, path, token, **body)
        assert status < 300, text
        return text

    def begin(self, rules, opponent="local", moves=(), **fields):
        if not self.page.url.startswith(self.server.url):
            self.open("/")
        created = json.loads(self.ask("POST", "/api/games", rules=rules, opponent=opponent, **fields))
        seat = DeviceSeat(self, **created)
        seat.play(*moves)
        self.open(f"/game/{seat.id}")
        expect(self.status).not_to_be_empty()
        return seat

    def seat(self):
        self.page.wait_for_url(re.compile("/game/"))
        game = self.page.url.rsplit("/", 1)[1]
        return DeviceSeat(self, game, json.loads(self.ask("GET", f"/app/games/{game}/seat"))["token"])

    def wait_until_offline_ready(self):
        expect(self.page.locator(".device")).to_contain_text(
            self.say("Ready to play offline. Your games stay on this device.")
        )
        self.page.wait_for_function("() => navigator.serviceWorker.controller")


class DeviceSeat:
    """As much of a server's Seat as one device has."""

    def __init__(self, visitor, id, token, seat=None):
        self.visitor, self.id, self.token, self.seat = visitor, id, token, seat

    def state(self):
        return self.visitor.page.evaluate(STATE, [self.id, self.token])

    def record(self):
        return self.visitor.ask("GET", f"/app/games/{self.id}/record")

    @property
    def moves(self):
        return json.loads(self.visitor.ask("GET", f"/app/games/{self.id}/moves?start=0&stop=1000"))["moves"]

    def read(self):
        state = self.state()
        ending = state["outcome"] or {"result": "*", "reason": None}
        position = state["scenes"][-1]["position"]["text"]
        return {"rules": state["rules"], "moves": self.moves, "position": position, **ending}

    as_case = read

    @property
    def ending(self):
        standing = self.read()
        return standing["result"], standing["reason"]

    def game(self):
        standing = self.read()
        return pearwood.Game(standing["rules"], standing["position"])

    def play(self, *moves):
        for move in moves:
            body = {"move": move, "line_version": self.state()["line_version"]}
            self.visitor.ask("POST", f"/app/games/{self.id}/moves", self.token, **body)
