from itertools import pairwise

from hostless.show import lines_ahead
from hostless.show.inputs import Rendered
from tests.show.table import RIGHT, SCRIPT, WRONG, Table


def test_the_voices_never_overlap():
    cues = Table().start().show.cues
    assert len(cues) > 10
    assert all(first.ends < second.at for first, second in pairwise(cues))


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
    ahead = {line.text for line in lines_ahead(table.show, SCRIPT)}
    table.said.clear()
    table.pick((3, 2))
    table.answer(table.ring[0], WRONG)
    table.answer(table.ring[1], RIGHT)
    assert len(table.said) == 7
    assert ahead.issuperset(table.said)
