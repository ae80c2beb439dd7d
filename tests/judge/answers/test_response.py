import pytest

from hostless.judge.answers.response import forms


@pytest.mark.parametrize(
    ("response", "ways"),
    [
        ("(Lewis) Carroll (or Dodgson)", {"carroll", "dodgson"}),
        ("a cougar (puma accepted)", {"a cougar", "puma"}),
        ("maize/corn", {"maize corn", "maize", "corn"}),
        ("AC/DC", {"ac dc"}),
        ('"Now or Never"', {"now or never"}),
        ("(1 of) tin & lead", {"tin and lead"}),
        ("()", set()),
    ],
)
def test_ways_to_give_a_response(response, ways):
    assert {" ".join(form.words) for form in forms(response)} == ways


def test_optional_words_are_in_the_full_form():
    assert forms("(Lewis) Carroll")[0].full == ("lewis", "carroll")


def test_a_list_knows_its_members_and_how_many_are_needed():
    (form,) = forms("(2 of) tin, lead & (Will & Ariel) Durant")
    assert [item.words for item in form.items] == [("tin",), ("lead",), ("durant",)]
    assert form.needed == 2
