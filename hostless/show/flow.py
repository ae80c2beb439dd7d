"""Making a move, and going on to whatever the rules need next."""

from msgspec.structs import replace

from hostless import rules
from hostless.rules.events import Event
from hostless.rules.moves import Move, Stump
from hostless.rules.needs import Finished, Pick, Race
from hostless.show import cues, rulings, stocking, story
from hostless.show.race import RaceCard
from hostless.show.scene import Scene
from hostless.show.script import Respelled
from hostless.show.stages import Closing, Picking, Racing


def move(scene: Scene, made: Move) -> list[Event]:
    """The one way that the game changes. A walk-back will replay what is kept here."""
    game, events = rules.apply(scene.game, made)
    scene.set(game=game)
    if scene.show.ruling:
        scene.amend("ruling", moves=(*scene.ruling.moves, made))
    return events


def settle(scene: Scene, made: Move) -> None:
    """End the live clue with this move."""
    events = move(scene, made)
    scene.set(play=None)
    rulings.record(scene)
    story.tell(scene, events)
    proceed(scene)


def proceed(scene: Scene) -> None:
    _place_categories(scene)
    match rules.need(scene.game):
        case Pick(holder):
            _hand_over(scene, holder)
        case Race() as field:
            _toss(scene, field)
        case Finished(winner):
            if scene.show.ruling and rulings.can_be_objected_to(scene.ruling):
                cues.say(scene, "closing")
            scene.set(stage=Closing(winner, id=scene.new_id()))


def change_host(scene: Scene) -> None:
    human = scene.show.human_next
    if human != scene.show.human:
        scene.set(human=human)
        scene.events.append(Event("human_hosts" if human else "mike_hosts"))
        cues.say(scene, "take_over")


def read_clue(scene: Scene) -> None:
    if scene.show.human:
        scene.amend("play", shown=scene.now)
    text = Respelled.of(scene.play.clue.text, scene.play.respellings)
    scene.amend("play", read=cues.say(scene, "clue", text=text))


def reveal_stumper(scene: Scene) -> None:
    rulings.stumper(scene)
    cues.say(scene, "stumper")
    cues.say_response(scene)
    settle(scene, Stump())


def _toss(scene: Scene, field: Race) -> None:
    """Open a race that arms at the end of whatever Mike is saying: the read, or his ruling."""
    play = scene.play
    eligible = tuple(player for player in field.eligible if player not in play.peeked)
    if not eligible:
        reveal_stumper(scene)
        return
    missed = [attempt.player for attempt in play.attempts]
    race = RaceCard(
        id=scene.new_id(),
        field=replace(field, eligible=eligible),
        barred=(*missed, *filter(None, play.peeked)),
        cue=None if scene.show.human else scene.show.cues[-1].id,
        retoss=bool(missed),
    )
    reading = scene.now if scene.show.human and not missed else None
    scene.set(race=race, stage=Racing(reading, id=race.id))


def _hand_over(scene: Scene, holder: str) -> None:
    change_host(scene)
    story.catch_up(scene)
    _read_new_categories(scene)
    # Straight after "correct", everyone knows whose pick it is.
    if scene.show.cues and scene.show.cues[-1].event == "correct":
        cues.say(scene, "pick_again")
    else:
        cues.say(scene, "hand_over", name=scene.show.seats[holder].called)
    scene.set(stage=Picking(holder, id=scene.new_id()))


def _read_new_categories(scene: Scene) -> None:
    deck, board = scene.show.deck, scene.game.board
    new = {n: deck.placed[n] for c in board.columns if (n := c.category) not in deck.announced}
    if len(new) > 1:
        cues.say(scene, "new_board")
    for category in new.values():
        event = "category" if len(new) > 1 else "new_category"
        cues.say(scene, event, **cues.heading(category))
    # One that a walk-back has put back in the deck will be new again when it comes round.
    scene.amend("deck", announced=tuple(n for n in (*deck.announced, *new) if n < board.dealt))


def _place_categories(scene: Scene) -> None:
    """Find text for the board's new numbers, and drop what no walk-back could bring back."""
    deck, board = scene.show.deck, scene.game.board
    for column in board.columns:
        deck = deck.placing(column.category)
    earliest = scene.ruling.checkpoint.board if scene.show.ruling else board
    kept = {column.category for column in earliest.columns}
    scene.set(deck=deck.without([n for n in deck.placed if n < earliest.dealt and n not in kept]))
    stocking.reorder(scene)
