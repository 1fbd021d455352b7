"""The club's people at a browser."""

import itertools

from playwright.sync_api import expect

MARKUP = "<b>x</b>"
_numbers = itertools.count(1)


def unique(name):
    """For a server that tests share."""
    return f"{name} {next(_numbers)}"


def seated(visitor, member, address=None):
    """Gives a visitor the cookie of one of tests/web/club/people.py, so that both are the same device."""
    name, value = member.headers["Cookie"].split("=")
    visitor.page.context.add_cookies([{"name": name, "value": value, "url": visitor.server.url}])
    if address:
        visitor.open(address)
    return visitor


def link(visitor, name):
    return visitor.page.get_by_role("link", name=visitor.say(name), exact=True)


def fill_in(visitor, label, text):
    """In the open dialog, if there is one."""
    visitor.page.get_by_label(visitor.say(label), exact=True).last.fill(text)


def keep_recovery_code(visitor):
    code = visitor.dialog.locator(".secret").inner_text()
    with visitor.page.expect_navigation():
        visitor.answer("I have it")
    return code


def is_playing_as(visitor, name):
    expect(visitor.page.locator(".own-name")).to_have_text(visitor.say("Playing as {name}", name=name))


def stored(visitor):
    """The browser's local storage."""
    return visitor.page.evaluate("({...localStorage})")
