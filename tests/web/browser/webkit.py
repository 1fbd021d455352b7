"""WebKitGTK on a virtual screen, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from ..conftest import lacking
from ..server import PATIENCE

SCREEN = "1024x768x24"  # the browser's window fills it


class WebKit:
    def __init__(self, driver, display):
        self.driver, self._display = driver, display

    def open(self, address):
        self.driver.get(address)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def picture(self):
        """The page as the screen shows it: WebDriver's screenshot command hangs."""
        screen = ImageGrab.grab(xdisplay=self._display)
        return screen.crop((0, self.evaluate("outerHeight - innerHeight"), *screen.size))


@contextmanager
def running_webkit(folder):
    driver_path = shutil.which("WebKitWebDriver")
    # The driver passes no arguments to the browser unless it is told where that is.
    places = ("lib*/webkit2gtk-4.*/MiniBrowser", "lib/*/webkit2gtk-4.*/MiniBrowser")
    browser = next((path for place in places for path in Path("/usr").glob(place)), None)
    if not (browser and driver_path and shutil.which("Xvfb")):
        lacking("WebKitGTK's WebDriver or Xvfb is not installed, so nothing was tried in WebKit")
    with ExitStack() as stack:
        display = stack.enter_context(_virtual_screen())
        home = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        environment = os.environ | home | {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = Service(driver_path, env=environment)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browser)
        options.add_argument("--automation")
        driver = stack.enter_context(webdriver.WebKitGTK(options, service))
        driver.set_page_load_timeout(PATIENCE)
        yield WebKit(driver, display)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
