"""The live clue's text: putting it up, reading it, and taking it down."""

from hostless import rules
from hostless.rules.board import check_live
from hostless.rules.needs import Wager
from hostless.show import cues, screens
from hostless.show.dated import leans_on_its_date
from hostless.show.facts import Picked
from hostless.show.scene import Scene
from hostless.show.script import Respelled
from hostless.show.state import Manner, Play


def put_up(scene: Scene, picker: str | None) -> None:
    """Find the text for the cell that the rules have made live. Nobody sees it until it is read."""
    board, cell = scene.game.board, check_live(scene.game.live)
    deck, category, stand_in = scene.show.deck.expose(board.columns[cell.column].category, cell.row)
    clue, need = category.clues[cell.row], rules.need(scene.game)
    manner: Manner = "race"
    if isinstance(need, Wager):
        manner = "write_in" if need.secret else "solo"
    play = Play(
        id=scene.new_id(),
        column=cell.column,
        row=cell.row,
        value=board.value(cell.row),
        title=category.title,
        note=category.note,
        clue=clue,
        stand_in=stand_in,
        respellings=category.respellings,
        year=category.year if leans_on_its_date(category.title, clue.text) else None,
        manner=manner,
    )
    scene.set(deck=deck, play=play)
    screens.count_clue(scene)
    scene.facts.append(
        Picked(play.id, picker, play.title, play.value, clue.text, clue.response, category.key)
    )


def read(scene: Scene) -> None:
    if scene.show.human:
        scene.amend("play", shown=scene.now)
    text = Respelled.of(scene.play.clue.text, scene.play.respellings)
    scene.amend("play", read=cues.say(scene, "clue", text=text))


def take_down(scene: Scene) -> None:
    """One that anyone has seen, or that has been ruled on, stays exposed and will be replaced."""
    show, play = scene.show, scene.show.play
    ruled = show.ruling and show.is_live(show.ruling.play)
    if play and play.unread and not (play.stand_in or play.peeked or ruled):
        scene.amend("deck", exposed=show.deck.exposed[:-1])
    scene.set(play=None)
