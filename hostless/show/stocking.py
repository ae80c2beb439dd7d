"""Keeping the deck supplied from the library, and a host's say in what it holds."""

from msgspec.structs import replace

from hostless.clues import Category, Order
from hostless.errors import Refused
from hostless.show.deck import Deck
from hostless.show.inputs import Dealt
from hostless.show.scene import Scene
from hostless.show.settings import Settings
from hostless.show.stages import Lobby, Over

_MOST_STRUCK = 100


def first_order(seed: str, settings: Settings) -> Order:
    lineup = settings.rules.lineup
    return Order(seed, 0, lineup.opening + lineup.reserve, settings.clues)


def first_deck(settings: Settings, categories: tuple[Category, ...]) -> Deck:
    return Deck().restocked(categories).laid_out(settings.rules.lineup)


def place_categories(scene: Scene) -> None:
    """Find text for the board's new numbers, and drop what no walk-back could bring back."""
    deck, board = scene.show.deck, scene.game.board
    for column in board.columns:
        deck = deck.placing(column.category)
    earliest = scene.ruling.checkpoint.board if scene.show.ruling else board
    kept = {column.category for column in earliest.columns}
    scene.set(deck=deck.without([n for n in deck.placed if n < earliest.dealt and n not in kept]))
    reorder(scene)


def reorder(scene: Scene) -> None:
    """Once a match is over, enough is ordered for the room to play again."""
    show = scene.show
    lineup = show.settings.rules.lineup
    wanted = lineup.reserve + lineup.opening * isinstance(show.stage, Over)
    if order := show.deck.order(show.seed, wanted, show.settings.clues):
        scene.effects.append(order)


def receive(scene: Scene, dealt: Dealt) -> None:
    if dealt.start == scene.show.deck.drawn:
        scene.set(deck=scene.show.deck.restocked(dealt.categories))
        reorder(scene)


def strike(scene: Scene, title: str) -> None:
    deck = scene.show.deck
    if not isinstance(scene.show.stage, Lobby):
        raise Refused("stale", "Categories can be struck only before the match starts.")
    if all(category.title != title for category in deck.held):
        raise Refused("stale", "That category has already gone.")
    if len(deck.struck) >= _MOST_STRUCK:
        raise Refused("illegal", f"A room can strike at most {_MOST_STRUCK} categories.")
    gone = {n: category.round for n, category in deck.placed.items() if category.title == title}
    stock = tuple(category for category in deck.stock if category.title != title)
    deck = replace(deck.without(gone), stock=stock, struck=(*deck.struck, title))
    for number, wanted in gone.items():
        _check_stocked(scene, deck, (wanted,))
        deck = deck.placing(number, wanted)
    scene.set(deck=deck)
    reorder(scene)


def next_deck(scene: Scene) -> Deck:
    """For playing again. The deal goes on from where it was, so the evening has no repeats."""
    old, lineup = scene.show.deck, scene.show.settings.rules.lineup
    _check_stocked(scene, old, lineup.opening)
    return Deck(stock=old.stock, drawn=old.drawn, seen=old.seen, struck=old.struck).laid_out(lineup)


def _check_stocked(scene: Scene, deck: Deck, wanted: tuple[int, ...]) -> None:
    if deck.order(scene.show.seed, wanted, scene.show.settings.clues):
        raise Refused("unavailable", "More categories are on their way. Try again in a moment.")
