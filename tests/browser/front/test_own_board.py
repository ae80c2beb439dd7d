"""A host's own board in the preview: read, mended, kept, and played to its end."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from hostless.server.owner import Owner
from tests.browser.people import Friend, Host, button, open_cells, screenshot
from tests.media.samples import picture, sound
from tests.process import ServerProcess

pytestmark = pytest.mark.slow

PHONE, LAPTOP = (360, 640), (1280, 720)

LESSON = """Topic,Points,Question,Answer
Cells,10,This part of a cell holds its genes,Nucleus
Cells,20,Plants catch sunlight with this green pigment,Chlorine
Cells,30,A cell divides into two identical cells by this process,Mitosis
Cells,40,These small bodies build a cell's proteins,Ribosomes
Forces,50,This force pulls a dropped pencil to the floor,Gravity
Forces,100,Force is measured in this unit,
Space,10,This planet is nearest to the Sun,Mercury
Space,20,Our galaxy has this name,The Milky Way
Space,30,This planet has the Great Red Spot,Jupiter
Final Jeopardy,,She won Nobel Prizes in both physics and chemistry,Marie Curie
"""
EPISODES = "\n".join(
    [
        "Air Date,Round,Category,Value,Clue,Response",
        *(
            f"2001-03-0{day},1,{title} {day},{200 * row},Aired clue {day}{title}{row},Reply {row}"
            for day in (1, 2)
            for title in ("Lakes", "Hills")
            for row in (1, 2, 4)
        ),
    ]
)
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of the module's own, since these tests change the library."""
    with ServerProcess(tmp_path_factory.mktemp("data"), voices="none") as running:
        yield running


def set_up(page):
    page.get_by_role("radio", name="Board game").check()
    page.get_by_role("radio", name="A human hosts").check()
    page.locator(".clues > summary").click()


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Choose a file").set_input_files(file)


def cell(page, name):
    return page.get_by_role("button", name=name)


def open_console(page):
    button(page, "Host from the console").click()
    page.wait_for_url(re.compile(r"/console/[A-Z]{4}$"))
    code = page.url[-4:]
    return code, page.evaluate(f"localStorage['hostless.1.console.{code}']")


def test_a_teachers_uneven_sheet_is_mended_and_played_to_the_final(server, open_page):
    page = open_page("/", size=LAPTOP)
    set_up(page)
    page.get_by_text("More settings").click()
    for label in ("Daily Doubles", "Wait before the Final", "Time between reveals"):
        page.get_by_label(label, exact=True).fill("0")
    page.get_by_label("Last objections").fill("0")
    page.get_by_role("switch", name="Introductions").uncheck()
    screenshot("chooser", laptop=page)
    upload(page, "lesson.csv", LESSON)
    expect(page.get_by_text("Read 9 of the 10 clues in lesson.csv")).to_be_visible()
    expect(page.get_by_text("Chlorine")).to_have_count(0)
    page.get_by_role("radio", name="Responses").check()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    screenshot("lesson", laptop=page)

    cell(page, "Chlorine").click()
    page.get_by_label("Response", exact=True).fill("Chlorophyll")
    screenshot("clue", laptop=page)
    page.keyboard.press("Enter")
    button(page, "Mend and add").click()
    expect(page.get_by_role("dialog")).to_contain_text("The response is empty")
    page.get_by_label("Response", exact=True).fill("The newton")
    page.get_by_label("Value", exact=True).fill("$100")
    page.reload()
    expect(page.get_by_text("10 clues in 1 round and a Final")).to_be_visible()
    expect(page.get_by_text("Not played")).to_have_count(0)
    page.go_back()
    expect(page.get_by_role("radio", name="Only my clues")).to_be_checked()
    screenshot("in-hand", laptop=page)

    code, key = open_console(page)
    ann = Friend(open_page(f"/play/{code}", recogniser=False), "Ann")
    host = Host(page, code, key)
    host.sends("start")
    board = host.view_at("pick")["board"]
    assert [column["title"] for column in board["columns"].values()] == ["Cells", "Forces", "Space"]
    played = []
    for row, column in open_cells(host.view_at("pick")):
        host.sends("choose", turn=host.view_at("pick")["stage"]["id"], column=column, row=row)
        view = host.view_at("race")
        played.append((str(view["clue"]["value"]), view["clue"]["text"], view["clue"]["response"]))
        expect(ann.main).to_contain_text(view["clue"]["text"])
        host.arms()
        ann.buzzes()
        host.rules(correct=True)
    mended = LESSON.replace("Chlorine", "Chlorophyll").replace("unit,", "unit,The newton")
    *written, final = (tuple(line.split(",")[1:]) for line in mended.splitlines()[1:])
    assert played == written

    ann.box("Your wager").fill("0")
    ann.presses("Confirm")
    view = host.view_at("write_in")
    assert (view["clue"]["text"], view["clue"]["response"]) == final[1:]
    assert view["players"][ann.id]["score"] == sum(int(value) for value, _, _ in written)
    host.sends("end")

    # The same room goes on to another board.
    page.goto(f"/?again={code}&from=console")
    button(page, "Paste text").click()
    page.get_by_role("textbox").fill("Topic\tQuestion\tAnswer\nSums\tWhat is two and two?\tFour")
    button(page, "Read it").click()
    button(page, "Replace the board").click()
    button(page, "Back to set-up").click()
    screenshot("again", laptop=page)
    button(page, "Play again").click()
    page.wait_for_url(f"**/console/{code}")
    assert [each["title"] for each in Host(page, code, key).view_at("lobby")["lineup"]] == ["Sums"]


def test_a_board_is_written_on_a_phone_moved_undone_downloaded_and_saved(server, open_page):
    page = open_page("/", size=PHONE)
    page.evaluate("key => localStorage['hostless.1.owner'] = key", Owner(server.data).key)
    page.reload()
    set_up(page)
    button(page, "Start an empty board").click()
    for row, (text, response) in enumerate([("x" * 401, "Oslo"), ("Peru's capital", "Lima")], 1):
        cell(page, f"Add a clue: column 1, row {row}").click()
        page.get_by_label("Clue", exact=True).fill(text)
        page.get_by_label("Response", exact=True).fill(response)
        screenshot(f"clue-{row}", phone=page)
        button(page, "Done").click()
    expect(page.get_by_text("row 1: The clue has 401 characters")).to_be_visible()
    screenshot("problem", phone=page)
    button(page, "Mend it").click()
    page.get_by_role("dialog").get_by_role("textbox").first.fill("Norway's capital")
    button(page, "Done").click()
    cell(page, "Add a title").first.click()
    page.get_by_label("Title", exact=True).fill("Capitals")
    screenshot("column", phone=page)
    button(page, "Done").click()

    cell(page, "Capitals, row 1").press("Enter")
    button(page, "Move").press("Enter")
    expect(cell(page, "Move to Capitals, row 1")).to_be_focused()
    screenshot("moving", phone=page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(cell(page, "Capitals, row 2")).to_contain_text("Norway")
    cell(page, "Capitals, row 2").drag_to(cell(page, "Capitals, row 3"))
    expect(cell(page, "Capitals, row 3")).to_contain_text("$600")
    button(page, "Swap clues and responses").click()
    expect(cell(page, "Capitals, row 1")).to_contain_text("Lima")
    cell(page, "Capitals, row 1").click()
    button(page, "Remove").click()
    expect(cell(page, "Add a clue: Capitals, row 1")).to_be_focused()
    page.reload()
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    expect(cell(page, "Capitals, row 1")).to_contain_text("Peru")

    page.get_by_label("The board's name").fill("Cities")
    button(page, "Save in the library").click()
    expect(page.get_by_text("Saved in the library as “Cities”")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "Cities.toml"
    button(page, "Back to set-up").click()
    button(page, "Remove").click()
    button(page, "A saved board or pack").click()
    screenshot("saved", phone=page)
    button(page, "Cities").click()
    expect(cell(page, "Capitals, row 3")).to_contain_text("Norway")
    page.go_back()
    button(page, "Remove").click()
    upload(page, "Cities.toml", download.value.path().read_text("utf-8"))
    expect(cell(page, "Capitals, row 3")).to_contain_text("Norway")
    expect(cell(page, "Add a clue: Capitals, row 2")).to_be_visible()


def test_an_episode_is_chosen_from_a_file_and_then_from_the_library(server, open_page):
    page = open_page("/", size=LAPTOP)
    page.get_by_role("radio", name="A human hosts").check()
    upload(page, "aired.csv", EPISODES)
    page.get_by_label("The file's episodes").select_option("2001-03-02")
    button(page, "Read this one").click()
    expect(cell(page, "Lakes 2, row 4")).to_contain_text("$800")
    expect(page.get_by_text("Aired clue")).to_have_count(0)
    page.get_by_role("radio", name="Clues").check()
    button(page, "Swap clues and responses").click()
    expect(cell(page, "Lakes 2, row 4")).to_contain_text("Reply 4")
    button(page, "Undo").click()
    expect(cell(page, "Lakes 2, row 4")).to_contain_text("Aired clue")

    owner = {"Authorization": f"Bearer {Owner(server.data).key}"}
    page.request.post("/api/files/import?name=aired.csv", data=EPISODES, headers=owner)
    packs = page.request.get("/api/packs", headers=owner).json()["packs"]
    (pack,) = (each["id"] for each in packs if each["title"] == "aired")
    page.request.post("/api/library/guests", data={"pack": pack, "open": True}, headers=owner)
    page.goto("/")
    expect(page.get_by_role("radio", name="Television")).to_be_checked()
    button(page, "Replay an episode").click()
    page.get_by_label("Its date or its number").fill("2001-03-03")
    button(page, "Find it").click()
    expect(page.get_by_role("dialog")).to_contain_text("from 2001-03-01 to 2001-03-02")
    screenshot("episodes", laptop=page)
    page.get_by_label("Its date or its number").fill("2001-03-01")
    button(page, "Find it").click()
    expect(cell(page, "Hills 1, row 4")).to_contain_text("$800")
    assert "Aired clue" not in page.evaluate("localStorage['hostless.1.board']")
    screenshot("outline", laptop=page)
    button(page, "Back to set-up").click()
    code, key = open_console(page)
    lineup = Host(page, code, key).view_at("lobby")["lineup"]
    assert [each["title"] for each in lineup] == ["Lakes 1", "Hills 1"]


def test_a_zip_is_read_another_way_and_played_as_a_rumble_until_it_runs_dry(server, open_page):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("flag.png", picture())
        archive.writestr("note.wav", sound())
        archive.writestr(
            "senses.csv",
            "Topic,Question,Answer,Media,Red herring,Another\n"
            "Sight,What colour is this?,Red,flag.png,Blue,Green\n"
            "Hearing,Which note is this?,Doh,note.wav,Ray,Me\n",
        )
    page = open_page("/", size=LAPTOP)
    page.get_by_role("radio", name="A human hosts").check()
    page.evaluate(DROP, ["senses.zip", list(file.getvalue())])
    expect(cell(page, "Sight, row 1")).to_contain_text("Picture")
    page.get_by_text("Say which of the file's columns").click()
    page.get_by_role("combobox", name=re.compile("^Category")).select_option("None")
    page.get_by_label("Choices, from").select_option("E: Red herring")
    page.get_by_label("Choices, to").select_option("F: Another")
    button(page, "Read it this way").click()
    expect(cell(page, "row 2. $")).to_contain_text(re.compile("Sound.*Doh · Me · Ray", re.S))
    screenshot("zip", laptop=page)

    # A picture that never arrives holds its form open, and is not lost in silence.
    page.route("**/api/media", lambda route: None)
    cell(page, "row 1. $").click()
    slow = {"name": "slow.png", "mimeType": "image/png", "buffer": picture()}
    page.get_by_label("Choose another").set_input_files(slow)
    button(page, "Done").click()
    expect(page.get_by_label("Sending…")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_contain_text("while “slow.png” was being sent")
    screenshot("lost", laptop=page)
    button(page, "OK").click()

    button(page, "Back to set-up").click()
    page.get_by_label("How many players?").fill("2")
    expect(page.get_by_text("likely to run out, and then the highest score")).to_be_attached()
    screenshot("rumble", laptop=page)
    code, key = open_console(page)
    ann, _ = (Friend(open_page(f"/play/{code}", recogniser=False), n) for n in ("Ann", "Ben"))
    host = Host(page, code, key)
    host.sends("start")
    for _ in range(2):
        host.puts_up_a_clue()
        host.arms()
        ann.buzzes()
        host.rules(correct=True)
    expect(button(page, "Same board")).to_be_visible()
    screenshot("dry", laptop=page, phone=ann.page)
