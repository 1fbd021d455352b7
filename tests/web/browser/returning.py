"""Browsers that have been to the static site before. A first visit takes twice the processor time."""

from collections import defaultdict


class ReturningBrowser:
    """Lends contexts that keep the site's files and machine code, but no games and no progress."""

    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)
        self._lent = {}

    def new_context(self, **options):
        idle = self._idle[repr(options)]
        context = idle.pop() if idle else self._browser.new_context(**options)
        self._lent[context] = idle, options["base_url"]
        return context

    def take_back(self, context):
        idle, origin = self._lent.pop(context)
        page = context.pages[0]
        for other in context.pages[1:]:
            other.close()
        page.goto("about:blank")
        stored = {"origin": origin, "storageTypes": "cookies,indexeddb,local_storage"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
        page.close()
        idle.append(context)
