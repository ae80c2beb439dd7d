"""What must hold in every match, while a console marks and unmarks juniors at any moment."""

import pytest

from tests.show.chaos import play_at_random
from tests.show.replaying import Replaying
from tests.show.speaking.test_remarks_are_true import Checking
from tests.show.test_properties import Reloading, Timed, check_secrecy, varied
from tests.show.test_sums import AuditedRumble

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["rumble", "classic", "teams"])
@pytest.mark.parametrize(
    ("checker", "matches"), [(Reloading, 1), (Replaying, 6), (Timed, 3), (Checking, 3)]
)
def test_reloads_walk_backs_deadlines_and_remarks_hold(checker, matches, game):
    tables = [play_at_random(varied(checker), n, game, juniors=True) for n in range(matches)]
    assert any(table.show.played_as_juniors for table in tables)


@pytest.mark.parametrize("game", ["rumble", "classic", "teams"])
def test_nothing_secret_is_sent(game):
    check_secrecy(0, game, juniors=True)


def test_a_rumble_does_what_its_screens_say():
    tables = [play_at_random(AuditedRumble, seed, juniors=True) for seed in range(3)]
    assert any(table.show.played_as_juniors for table in tables)
