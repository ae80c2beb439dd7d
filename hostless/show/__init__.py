"""The host: pick, read, race, listen, rule, object. Pure; time is an argument.

    show, facts, effects = step(show, input, now, script)

A show is one immutable value, deadlines and votes included. It moves through these stages:

    Lobby -> Opening -> Picking -> Racing -> Answering -+-> Picking, or Closing -> Over
                                     ^-- a re-toss -----'

A game that needs them adds Spotlit between rounds, Wagering before a clue that one player answers,
and Intermission -> Wagering -> Writing -> Revealing for a clue that everyone writes down.

Any stage after a ruling can be cut short by a walk-back, by way of a Ballot if several answered.
Only the end of an Intermission puts a ruling out of reach before the next is made.

Nothing here waits. A stage's clock starts when the voices finish, `deadline` says when the show
next needs a `Tick`, and slow work (a clip, a deal) goes out as an effect and comes back as an
input. If it never comes back, the show goes on without it.
"""

from hostless.show.board.dealing import first_order
from hostless.show.speaking.ahead import lines_ahead
from hostless.show.state import Show
from hostless.show.step import Stepped, open_show, step
from hostless.show.timing.clocks import deadline

__all__ = ["Show", "Stepped", "deadline", "first_order", "lines_ahead", "open_show", "step"]
