"""What the voices may soon have to say, so that it can be rendered before anyone waits for it."""

from hostless.rules.board import ROWS
from hostless.show.cues import next_line
from hostless.show.script import Line, Script
from hostless.show.stages import Over
from hostless.show.state import Show


def lines_ahead(show: Show, script: Script) -> list[Line]:
    """Most urgent first."""
    if isinstance(show.stage, Over):
        return []
    game, deck = show.game, show.deck
    if game:
        cells = [(c.category, row) for c in game.board.columns for row in c.open]
        players = [*game.ring, *game.queue[:1]]
    else:
        cells = [(number, row) for number in deck.placed for row in range(ROWS)]
        players = list(show.seats)
    clues = [deck.placed[number].clues[row] for number, row in sorted(cells, key=lambda c: c[1])]
    names = [show.seats[player].name for player in players]

    lines = [next_line(show, script, "buzz", name=name) for name in names]
    if not game:
        lines += [
            next_line(show, script, "category", title=category.title, note=category.note)
            for category in deck.placed.values()
        ]
    lines += stock_lines(script)
    lines += [next_line(show, script, "clue", text=clue.text) for clue in clues]
    lines += [next_line(show, script, "hand_over", name=name) for name in names]
    lines += [next_line(show, script, "response", response=clue.response) for clue in clues]
    if game and game.queue:
        number = game.contenders[game.queue[0]].draw
        lines.append(next_line(show, script, "entrance", name=names[-1], number=number))
    return lines


def stock_lines(script: Script) -> list[Line]:
    """Those that are the same in every match."""
    return [
        Line(part.speaker, template)
        for part in script.parts.values()
        for template in part.templates
        if "{" not in template
    ]
