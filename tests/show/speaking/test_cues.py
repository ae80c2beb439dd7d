from itertools import pairwise

import pytest

from hostless.protocol import messages as m
from hostless.show import lines_ahead
from hostless.show.inputs import Rendered, RoundTrip
from hostless.show.speaking.script import Respelled
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, SCRIPT, WRONG, Table


def test_a_clip_that_never_comes_is_a_timed_caption_and_is_dropped_if_it_turns_up():
    table = Table().start()
    table.into_stage()
    table.answers_effects = False
    table.pick()
    assert "text" not in table.view("p1")["clue"]
    table.wake()
    read = table.show.cues[-1]
    assert (read.clip, table.show.race.arms) == (None, read.ends)
    table.give(Rendered(read.id, "late", 99))
    assert table.show.cues[-1] == read


def test_what_an_ordinary_clue_needs_is_rendered_ahead():
    table = Table(4, entry_interval=1).start()
    ahead = {line.spoken for tier in lines_ahead(table.show, SCRIPT) for line in tier}
    table.said.clear()
    table.pick((3, 2))
    table.answer(table.ring[0], WRONG)
    table.answer(table.ring[1], RIGHT)
    assert len(table.said) == 8
    assert ahead.issuperset(table.said)


class Listening(Table):
    """Holds that no voice speaks over another, or while a microphone or a race is open."""

    def stepped(self, given, facts):
        scheduled = [cue for cue in self.show.cues if cue.at is not None]
        assert all(first.ends <= second.at for first, second in pairwise(scheduled))
        if self.stage in ("pick", "race", "answer") and self.show.stage.opens is not None:
            assert all(cue.ends <= self.show.stage.opens for cue in self.show.cues)


@pytest.mark.parametrize("seed", seeds(range(200, 215), quick=4))
def test_the_voices_keep_out_of_each_other_s_way_and_the_players(seed):
    assert play_at_random(Listening, seed).stage == "over"


def test_a_respelling_reaches_the_voice_and_not_the_caption():
    table = Table(0)
    for name in ("Siobhan", "Niamh"):
        table.send(table.join(name), m.Respell(f"  say {name[0]}\n"))
    table.start()
    assert all(any(f"say {c}" in line for line in table.said) for c in "SN")
    captions = str(table.view("p1")["cues"])
    assert ("Siobhan" in captions, "say S" in captions) == (True, False)


def test_a_pack_s_respellings_take_whole_words_in_any_case_and_the_longest_first():
    respellings = {"Nice": "niece", "Nice Day": "fine day", "a.b": r"\1"}
    said = Respelled.of("NICE, nicety, a nice day, a.b, axb", respellings).spoken
    assert said == r"niece, nicety, a fine day, \1, axb"


def test_a_read_gives_the_slowest_link_and_speaker_in_the_ring_notice_up_to_a_second():
    def notice(round_trip, latency):
        table = Table(4).start()
        table.give(RoundTrip(table.queue[0], 900))
        table.give(RoundTrip(table.ring[1], round_trip))
        table.send(table.ring[1], m.Device(True, "working", latency))
        table.into_stage(1000)
        table.pick()
        return table.show.cues[-1].at - table.now

    assert [notice(0, 0), notice(100, 0), notice(100, 250), notice(600, 250)] == [
        70,
        270,
        520,
        1000,
    ]


def test_a_caption_writes_a_sum_as_the_pages_do():
    assert "$2,801" in SCRIPT.line("final_wager", 0, number=2801).text
    assert "$0" in SCRIPT.line("final_wager", 0, number=0).text


def test_a_category_is_rendered_ahead_for_each_column_that_is_about_to_end():
    table = Table(4, stake=100_000, ceiling=1_000_000).start()

    def coming():
        """Whether each of the next three categories, which are all listed, is urgent."""
        tiers = [{line.text for line in tier} for tier in lines_ahead(table.show, SCRIPT)]
        reads = [{clue.text for clue in c.clues} for c in table.show.deck.reserve[:3]]
        assert set().union(*reads) <= set().union(*tiers)
        return [texts <= tiers[1] for texts in reads]

    assert coming() == [False, False, False]
    for column in range(2):
        for row in range(3):
            table.pick((column, row))
            table.answer(table.ring[0], RIGHT)
    assert coming() == [True, True, False]
