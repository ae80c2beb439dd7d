from hostless.speech.worker import Timeout


def after(seconds):
    timeout = Timeout()
    for _ in range(30):
        timeout.took(100, seconds)
    return timeout


def test_a_quick_machine_gives_up_on_a_clue_as_the_captions_take_over():
    assert after(0.3).seconds(100) == 3


def test_a_slow_machine_keeps_its_worker():
    assert after(4).seconds(100) == Timeout().seconds(100) == 12


def test_one_slow_line_or_a_hang_restores_patience():
    slowed, hung = after(0.3), after(0.3)
    slowed.took(100, 2)
    hung.ran_out()
    assert (slowed.seconds(100), hung.seconds(100)) == (10, 12)
