"""What the hosts know of a league's past. People are named only by id."""

from msgspec import Struct


class Form(Struct, frozen=True, omit_defaults=True):
    """A league's results before this match. An empty one gives the hosts nothing to say."""

    champions: tuple[str, ...] = ()
    """The winners of its latest match, if all of them are on the roster."""
    newcomers: tuple[str, ...] = ()
    """Those on the roster who have yet to play, once somebody has."""
    records: dict[str, int] = {}
    """The records for `wins`, `correct` and `toss_outs`, where there is one."""
    one_win_short: tuple[str, ...] = ()
    """Those who would equal the record for wins by winning."""
