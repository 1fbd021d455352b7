"""Firefox, driven by Marionette."""

import os
import shutil
from contextlib import contextmanager

from ..conftest import lacking


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.navigate(address)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()


@contextmanager
def running_firefox(folder):
    names = (os.environ.get("PEARWOOD_FIREFOX", ""), "firefox-esr", "firefox")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        lacking("no Firefox on PATH or in PEARWOOD_FIREFOX, so nothing was tried in Firefox")
    from marionette_driver.marionette import Marionette

    log = folder / "firefox.log"
    driver = Marionette(
        app="fxdesktop", bin=path, port=0, headless=True, gecko_log=str(log), workspace=str(folder)
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.quit(in_app=False, clean=True)
        driver.cleanup()
