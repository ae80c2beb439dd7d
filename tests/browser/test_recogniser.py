"""What browsers' recognisers get up to, met on one page with no match and a stopped clock."""

import pytest

LISTEN = """async () => {
  const { Recogniser } = await import("/static/device/recogniser.js");
  window.ear = new Recogniser();
  window.listen = () => {
    window.log = { live: 0, phrases: [], failures: [] };
    window.hush = ear.listen({
      join: true,
      onLive: () => log.live++,
      onWords() {},
      onPhrase: (words) => log.phrases.push(words),
      onFail: (reason) => log.failures.push(reason),
    });
  };
}"""


class Ear:
    def __init__(self, page):
        self.page = page

    def do(self, *scripts, ms=300):
        """Run each script, and then let the page's time pass."""
        for script in scripts:
            self.page.evaluate(f"() => {{ {script} }}")
            self.page.clock.run_for(ms)

    def __getattr__(self, name):
        facts = "{ ...log, ...ear, starts: recogniser.starts, listening: recogniser.listening }"
        return self.page.evaluate(f"({facts}).{name}")


@pytest.fixture(scope="module", autouse=True)
def stopped_clock(shared_page):
    shared_page.clock.install(time=0)
    shared_page.clock.pause_at(3600)


@pytest.fixture
def ear(blank_page):
    blank_page.evaluate(LISTEN)
    return Ear(blank_page)


def test_an_early_end_is_restarted_and_the_pieces_joined(ear):
    ear.do("listen()", "recogniser.say('what is')", "recogniser.say('um')")
    ear.do("recogniser.say('Lima')")
    assert ear.phrases == ["what is", "what is um", "what is um Lima"]
    assert (ear.live, ear.state) == (1, "working")


def test_androids_repeated_partial_results_make_one_phrase(ear):
    ear.do("listen()", "recogniser.sayOnAndroid('who is Ada Lovelace')")
    assert ear.phrases == ["who is Ada Lovelace"]


def test_a_recogniser_that_fires_nothing_is_given_up_for_this_turn_only(ear):
    ear.do("recogniser.broken = 'hang'; listen()", ms=3500)
    assert (ear.live, ear.failures) == (0, ["The microphone did not start."])
    ear.do("recogniser.broken = undefined; listen()", "recogniser.say('Lima')")
    assert ear.phrases == ["Lima"]


def test_one_that_hangs_after_starting_is_replaced_and_its_words_kept(ear):
    ear.do("listen()", "recogniser.murmur('Lima'); recogniser.freeze()")
    ear.do("", ms=3000)
    assert (ear.phrases, ear.starts, ear.listening) == (["Lima"], 2, True)


def test_the_error_that_follows_our_own_abort_is_not_a_failure(ear):
    ear.do("listen()", "recogniser.murmur('Li')", "hush()", ms=1000)
    assert (ear.phrases, ear.failures, ear.starts, ear.listening) == ([], [], 1, False)


def test_a_hidden_page_listens_again_on_its_return(ear):
    ear.do("listen()", "recogniser.say('what is')")
    ear.do(
        "sham.hide(true); recogniser.broken = 'not-allowed'; recogniser.fail('aborted')", ms=9000
    )
    ear.do("recogniser.broken = undefined; sham.hide(false)", "recogniser.say('Lima')")
    assert (ear.phrases[-1], ear.failures) == ("what is Lima", [])


def test_a_hidden_laptop_tab_goes_on_listening(ear):
    ear.do("sham.hide(true); listen()", "recogniser.say('um')", "recogniser.say('Lima')", ms=2500)
    assert ear.phrases[-1] == "um Lima"


@pytest.mark.parametrize("ending", ["recogniser.fail()", ""], ids=["ends", "noisy room"])
def test_the_last_interim_result_stands_when_no_final_comes(ear, ending):
    ear.do("listen()", "recogniser.murmur('lee')", "recogniser.murmur('Lima')")
    assert ear.phrases == []
    ear.do(ending, ms=2000)
    assert ear.phrases == ["Lima"]


@pytest.mark.parametrize("error", ["no-speech", "aborted"])
def test_these_errors_restart_it_every_time(ear, error):
    ear.do("listen()", *[f"recogniser.fail('{error}')"] * 3, "recogniser.say('Lima')")
    assert (ear.phrases, ear.failures) == (["Lima"], [])


@pytest.mark.parametrize(
    ("error", "why"), [("network", "speech service"), ("not-allowed", "blocked")]
)
def test_these_are_retried_once_after_it_has_worked(ear, error, why):
    ear.do("listen()", f"recogniser.fail('{error}')")
    assert (ear.failures, ear.listening) == ([], True)
    ear.do(f"recogniser.fail('{error}')")
    [failure] = ear.failures
    assert why in failure
    assert not ear.listening


@pytest.mark.parametrize(
    ("error", "why", "tries"),
    [
        ("not-allowed", "blocked", 1),
        ("service-not-allowed", "switched off", 1),
        ("audio-capture", "No microphone", 1),
        ("language-not-supported", "English", 1),
        ("network", "speech service", 2),
    ],
)
def test_these_mean_typing_and_say_why(ear, error, why, tries):
    ear.do(f"recogniser.broken = '{error}'; listen()", "", "listen()")
    [failure] = ear.failures
    assert why in failure
    assert (ear.state, ear.starts) == ("unavailable", tries)
