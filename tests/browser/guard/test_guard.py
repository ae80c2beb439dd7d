"""The input guard by itself, on controls that know nothing of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hand, centre
from tests.browser.people import button

pytestmark = pytest.mark.slow

_GUARDED_PAGE = """async () => {
  const { guardInput } = await import("/static/ui/input/guard.js");
  const { isConfirmed } = await import("/static/ui/dialog.js");
  const { useKey } = await import("/static/ui/input/keyboard.js");
  const { html, render } = await import("/static/vendor/preact.js");
  const Objection = ({ ruling }) => {
    useKey("o", () => clicked.push(ruling));
    return html`<button data-subject=${ruling} aria-keyshortcuts="O">Object</button>`;
  };
  const rule = (ruling) => render(html`<${Objection} ruling=${ruling} />`, frame);
  Object.assign(window, { isConfirmed, rule, clicked: [] });
  document.head.innerHTML = `<meta name="viewport" content="width=device-width">
    <style>button { width: 200px; height: 100px; touch-action: manipulation }</style>`;
  document.body.innerHTML = "";
  guardInput();
  addEventListener("submit", (event) => event.preventDefault());
  addEventListener("click", ({ target }) => {
    if (target.matches("button")) clicked.push(target.textContent);
  });
}"""


@pytest.fixture
def page(blank_page):
    blank_page.evaluate(_GUARDED_PAGE)
    return blank_page


def draw(page, markup):
    page.evaluate("markup => { document.body.innerHTML = markup }", markup)


def clicked(page):
    return page.evaluate("clicked")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_mashing_is_ignored_for_as_long_as_it_lasts_and_then_a_tap_works(page, touch):
    hand = Hand(page, touch=touch)
    draw(page, "<button data-unguarded>Buzz</button>")
    spot = centre(button(page, "Buzz"))
    hand.taps(spot)
    hand.mashes(spot, 2)
    page.wait_for_function("clicked.length === 3")
    draw(page, "<button>Vote</button>")
    hand.mashes(spot, 3)
    hand.mashes(spot, 2, every=0.6)
    assert clicked(page) == ["Buzz"] * 3
    expect(button(page, "Vote")).to_be_enabled()
    hand.taps(spot)
    page.wait_for_function("clicked.at(-1) === 'Vote'")


@pytest.mark.parametrize(
    "change",
    [
        "document.body.innerHTML = '<button>Pause</button>'",
        "control.textContent = 'Resume'",
        "control.parentElement.dataset.subject = 2",
    ],
    ids=["replaced", "relabelled", "new subject"],
)
def test_one_tap_just_after_a_change_is_ignored_and_playwrights_click_waits(page, change):
    draw(page, "<p data-subject=1><button id=control>Pause</button></p>")
    hand, spot = Hand(page), centre(page.get_by_role("button"))
    hand.after(None)
    page.evaluate(change)
    hand.taps(spot, after=0.3)
    assert clicked(page) == []
    page.get_by_role("button").click()
    assert len(clicked(page)) == 1


def test_a_finger_that_went_down_before_the_change_does_nothing_however_late_it_lifts(page):
    draw(page, "<button id=control>Pause</button>")
    hand, spot = Hand(page), centre(button(page, "Pause"))
    hand.after(None)
    hand.goes_down(spot)
    page.evaluate("control.textContent = 'Resume'")
    expect(button(page, "Resume")).to_be_enabled()
    hand.after(None)
    hand.comes_up(spot)
    assert clicked(page) == []


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_that_is_held_or_struck_twice_acts_once(page, key):
    draw(page, "<button>Reverse</button>")
    hand, reverse = Hand(page), button(page, "Reverse")
    reverse.focus()
    hand.holds(key, repeats=7)
    assert len(clicked(page)) == 1
    expect(reverse).to_be_enabled()
    hand.taps(key)
    hand.taps(key, after=0.2)
    assert len(clicked(page)) == 2


def test_a_space_meant_for_the_buzzer_does_not_press_what_has_the_focus(page):
    draw(page, "<button>Object</button><button id=buzz aria-keyshortcuts=Space>Buzz</button>")
    hand = Hand(page)
    button(page, "Object").focus()
    hand.after(None)
    page.evaluate("buzz.remove()")
    hand.mashes(" ", 5)
    assert clicked(page) == []


def test_a_shortcut_waits_only_if_it_could_be_meant_for_something_else(page):
    draw(page, "<p id=frame></p>")
    hand = Hand(page)
    page.evaluate("rule('first')")
    hand.taps("o")
    expect(button(page, "Object")).to_be_enabled()
    hand.after(None)
    page.evaluate("rule('second')")
    hand.taps("o", after=0.3)
    assert clicked(page) == ["first"]


def test_the_rest_of_a_word_is_no_shortcut_when_its_box_has_gone(page):
    draw(page, "<input id=box><p id=frame></p>")
    hand = Hand(page)
    page.get_by_role("textbox").focus()
    hand.taps("s")
    page.evaluate("box.remove(), rule('wrong')")
    for letter in "oprano":
        hand.taps(letter, after=0.2)
    assert clicked(page) == []
    hand.taps("o", after=1.5)
    assert clicked(page) == ["wrong"]


def test_a_second_click_on_the_buzzer_costs_the_answer_no_letter(page):
    draw(page, "<button data-unguarded>Buzz</button>")
    hand, spot = Hand(page), centre(button(page, "Buzz"))
    hand.taps(spot)
    draw(page, "<p style='height: 200px'></p><input id=box><button>Answer</button>")
    page.evaluate("box.focus()")
    hand.taps(spot, after=0.15)
    page.keyboard.type("oboe")
    expect(page.get_by_role("textbox")).to_have_value("oboe")


def test_a_double_tap_does_not_go_through_a_dialog(page):
    draw(page, "<button style='position: fixed; inset: 0; width: 100%; height: 100%'>Pick</button>")
    page.evaluate("void isConfirmed({ title: 'End?', text: '', no: 'No', yes: 'Yes' })")
    hand, spot = Hand(page), centre(button(page, "No"))
    expect(button(page, "No")).to_be_enabled()
    hand.taps(spot)
    hand.taps(spot, after=0.2)
    assert clicked(page) == ["No"]


def test_a_double_click_does_not_land_on_a_control_that_has_moved_under_it(page):
    draw(page, "<button id=first>First</button><button>Second</button>")
    page.evaluate("first.addEventListener('click', () => first.remove())")
    button(page, "First").dblclick()
    assert clicked(page) == ["First"]


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_page_s_first_controls_are_held_only_after_a_reload(page, reloaded):
    if reloaded:
        page.reload()
        page.evaluate(_GUARDED_PAGE)
    held = page.evaluate("""async () => {
      document.body.innerHTML = "<button id=control>Throw it out</button>";
      await null;
      return control.ariaDisabled === "true";
    }""")
    assert held == reloaded


def test_what_is_plainly_meant_never_waits(page):
    draw(page, "<button data-repeats>More</button>")
    button(page, "More").click(click_count=3)
    draw(page, "<form><input><button>Answer</button></form>")
    page.get_by_role("textbox").press_sequentially("a b\n")
    draw(page, "<button>Pick</button>")
    page.keyboard.press("Tab")
    button(page, "Pick").press("Enter")
    assert clicked(page) == ["More", "More", "More", "Answer", "Pick"]


def test_a_screen_readers_click_needs_no_pointer_or_key(page):
    draw(page, "<button>Skip</button>")
    button(page, "Skip").click()
    draw(page, "<button>Vote</button>")
    expect(button(page, "Vote")).to_be_enabled()
    button(page, "Vote").evaluate("control => control.click()")
    assert clicked(page) == ["Skip", "Vote"]
