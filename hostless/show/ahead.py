"""What the voices may soon have to say, so that it can be rendered before anyone waits for it."""

from collections.abc import Iterable

from hostless.clues import Category
from hostless.rules.board import ROWS
from hostless.show.cues import QUICK, heading, next_line
from hostless.show.opening import RULES
from hostless.show.script import Line, Respelled, Script
from hostless.show.stages import Lobby, Over
from hostless.show.state import Show
from hostless.show.story import calls, untold


def lines_ahead(show: Show, script: Script) -> list[Line]:
    """Most urgent first."""
    if isinstance(show.stage, Over) or (show.human and show.human_next):
        return []
    game, deck = show.game, show.deck
    if game:
        cells = [(deck.placed[c.category], row) for c in game.board.columns for row in c.open]
        players = [*game.ring, *game.queue[:1]]
    else:
        cells = [(category, row) for category in deck.placed.values() for row in range(ROWS)]
        players = list(show.seats)
    cells.sort(key=lambda cell: cell[1])  # Rooms tend to work down from the top.
    coming = [(category, row) for category in deck.stock[:1] for row in range(ROWS)]

    def named(event: str) -> list[Line]:
        return [next_line(show, script, event, name=show.seats[p].called) for p in players]

    def titled(event: str, categories: Iterable[Category]) -> list[Line]:
        return [next_line(show, script, event, **heading(category)) for category in categories]

    def reads(cells: list[tuple[Category, int]]) -> list[Line]:
        texts = (Respelled.of(c.clues[row].text, c.respellings) for c, row in cells)
        return [next_line(show, script, "clue", text=text) for text in texts]

    def responses(cells: list[tuple[Category, int]]) -> list[Line]:
        texts = (Respelled.of(c.clues[row].response, c.respellings) for c, row in cells)
        return [next_line(show, script, "response", response=text) for text in texts]

    lines = [next_line(show, script, key, **fields) for key, fields in calls(show, untold(show))]
    if isinstance(show.stage, Lobby):
        lines += named("greeting")
        lines += [next_line(show, script, event) for event in RULES if show.settings.host.say_rules]
    if not game:
        lines += [next_line(show, script, event) for event in ("bell", "new_board")]
        lines += titled("category", deck.placed.values())
    lines += named("buzz") + script.stock(*QUICK) + reads(cells) + named("hand_over")
    if game and game.queue:
        name, number = show.seats[game.queue[0]].called, game.contenders[game.queue[0]].draw
        lines.append(next_line(show, script, "entrance", name=name, number=number))
    lines += responses(cells) + titled("new_category", deck.stock[:1]) + reads(coming)
    return lines + script.stock(*script.parts)
