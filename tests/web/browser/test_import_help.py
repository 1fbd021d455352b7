"""Import helps with a slip on paper."""

from playwright.sync_api import expect

from pearwood.messages import msg

from .back_ends import variants
from .screens import Screens

PUR = '[Variant "pur"]\n'
TYPED = PUR + "{😀} 1. d1-d2 d7-d5\n3. b1-b2 c7-c9"


@variants("code", "de")
def test_slips_are_mended_and_bad_games_settled(site, visit, axe, code):
    visitor = visit(site, code, device="touch")
    visitor.expects_failed_requests = True
    screens, dialog = Screens(visitor), visitor.dialog
    text = dialog.locator("textarea")

    def open_import():
        visitor.open("/")
        visitor.press(visitor.button("Import"))

    def choose(name):
        visitor.press(dialog.get_by_role("button", name=visitor.say(name), exact=True))

    open_import()
    text.fill(TYPED)
    visitor.answer("Import")
    expect(dialog.get_by_role("alert")).to_contain_text("d7-d5")
    expect(dialog.locator(".board")).to_be_visible()
    screens.look("import-slip", True)
    visitor.check_accessibility(axe)
    visitor.double_tap(dialog.get_by_role("button", name="d7-d6"))
    expect(dialog.get_by_role("alert")).to_contain_text("c7-c9")
    choose("Back to the text")
    assert text.evaluate("field => field.value.slice(field.selectionStart, field.selectionEnd)") == "c7-c9"

    visitor.page.reload()
    visitor.press(visitor.button("Import"))
    expect(text).to_have_value(TYPED.replace("d7-d5", "d7-d6"))
    visitor.answer("Import")
    dialog.get_by_label(visitor.say("Another move")).fill("c7c6")
    visitor.page.keyboard.press("Enter")
    expect(dialog.get_by_role("status")).to_contain_text("1")
    expect(dialog.get_by_role("listitem")).to_contain_text("3")
    choose("Open the game")
    assert visitor.seat().moves == ["d1-d2", "d7-d6", "b1-b2", "c7-c6"]

    open_import()
    games = ["d1-d2 d7-d6 c1-c2-e2 *", "a1-a2 a7-a1 1-0", "b1-b2 *", "{Grüße} oops *"]
    record = "".join(f"{PUR}{moves}\n" for moves in games).encode("cp1252")
    dialog.locator("[type=file]").set_input_files({"name": "club.pgn", "mimeType": "", "buffer": record})
    visitor.answer("Import")
    expect(dialog.get_by_role("alert")).to_contain_text("c1-c2-e2")
    screens.look("import-other-rules", True)
    classic = msg("{game}, classic", game="Cublino Pur")
    choose(msg("Read as {rules}", rules=classic))
    expect(dialog.get_by_role("alert")).to_contain_text("a7-a1")
    choose("Keep the game up to here")
    expect(dialog.get_by_role("alert")).to_contain_text("oops")
    choose("Skip the bad games")
    expect(dialog.get_by_role("status")).to_contain_text("3")
    expect(dialog.get_by_role("listitem")).to_contain_text("oops")
    screens.look("import-skipped", True)
    choose("Done")
    expect(visitor.page.locator(".game-list li")).to_have_count(4)
    screens.check()
