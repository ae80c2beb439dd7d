from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import field

from hostless.protocol.section import as_json, joined, merge_patch
from hostless.protocol.stages import LobbyStage, PickStage
from hostless.protocol.view import Tally, TallyPart
from tests.server.clients import merged

_names = st.sampled_from("abc")
_values = st.recursive(
    st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2),
    lambda inner: st.dictionaries(_names, inner),
)


@given(st.dictionaries(_names, _values), st.dictionaries(_names, _values))
@settings(derandomize=True, database=None, deadline=None)
def test_a_patch_turns_the_old_view_into_the_new(old, new):
    assert merged(old, merge_patch(old, new)) == new
    assert merge_patch(new, new) == {}


def test_a_patch_deletes_a_field_that_is_back_at_its_default_and_sends_a_zero():
    holding, called = PickStage("p1", id=1), PickStage("p1", column=0, id=1)
    assert merge_patch(holding, called) == {"column": 0}
    assert merge_patch(called, holding) == {"column": None}
    assert merge_patch(holding, LobbyStage(id=1)) == {"player": None, "name": "lobby"}


def test_a_games_part_joins_its_section_with_its_wire_names_and_defaults():
    class Part(TallyPart):
        goal: int = field(name="target")
        leaders: list[str] = field(default_factory=list)

    tally = joined(Tally(3), Part(9))
    assert as_json(tally) == {"clues": 3, "target": 9}
    assert merge_patch(tally, joined(Tally(3), Part(9, ["p1"]))) == {"leaders": ["p1"]}


def test_a_section_that_gains_an_empty_part_sends_nothing():
    assert merge_patch({"tally": Tally(3)}, {"tally": joined(Tally(3), TallyPart())}) == {}
