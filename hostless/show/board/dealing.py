"""Keeping the deck supplied from the library, and a host's say in what it holds."""

from hostless.clues import Order
from hostless.errors import Refused
from hostless.show.draft import Draft
from hostless.show.inputs import Dealt
from hostless.show.settings import Settings
from hostless.show.state.deck import Deck
from hostless.show.state.stages import Lobby, Over
from hostless.structs import replace

_MOST_STRUCK = 100


def first_order(seed: str, settings: Settings) -> Order:
    lineup = settings.rules.lineup
    return Order(seed, 0, lineup.opening + lineup.reserve, settings.clues)


def place_categories(draft: Draft) -> None:
    """Find text for the board's new numbers, and drop what no walk-back could bring back."""
    deck, board = draft.deck, draft.game.board
    for column in board.columns:
        deck = deck.placing(column.category)
    earliest = draft.ruling.checkpoint.board if draft.show.ruling else board
    kept = {column.category for column in earliest.columns}
    draft.deck = deck.without([n for n in deck.placed if n < earliest.dealt and n not in kept])
    reorder(draft)


def reorder(draft: Draft) -> None:
    """Order what the reserve lacks. Once a match is over, that includes a rematch's board."""
    show = draft.show
    lineup = show.settings.rules.lineup
    wanted = lineup.reserve + lineup.opening * isinstance(show.stage, Over)
    if order := show.deck.order(show.seed, wanted, show.settings.clues):
        draft.effects.append(order)


def receive(draft: Draft, dealt: Dealt) -> None:
    if dealt.start == draft.deck.drawn:
        draft.deck = draft.deck.receiving(dealt.categories)
        reorder(draft)


def strike(draft: Draft, title: str) -> None:
    deck = draft.deck
    if not isinstance(draft.show.stage, Lobby):
        raise Refused("stale", "Categories can be struck only before the match starts.")
    if all(category.title != title for category in deck.held):
        raise Refused("stale", "That category has already gone.")
    if len(deck.struck) >= _MOST_STRUCK:
        raise Refused("illegal", f"A room can strike at most {_MOST_STRUCK} categories.")
    gone = {n: category.round for n, category in deck.placed.items() if category.title == title}
    reserve = tuple(category for category in deck.reserve if category.title != title)
    deck = replace(deck.without(gone), reserve=reserve, struck=(*deck.struck, title))
    for number, wanted in gone.items():
        _check_reserve(draft, deck, (wanted,))
        deck = deck.placing(number, wanted)
    draft.deck = deck
    reorder(draft)


def next_deck(draft: Draft) -> Deck:
    """The deck for a rematch. The deal goes on from where it was, so nothing is repeated."""
    old, lineup = draft.deck, draft.show.settings.rules.lineup
    _check_reserve(draft, old, lineup.opening)
    deck = Deck(reserve=old.reserve, drawn=old.drawn, seen=old.seen, struck=old.struck)
    return deck.laid_out(lineup)


def _check_reserve(draft: Draft, deck: Deck, wanted: tuple[int, ...]) -> None:
    if deck.order(draft.show.seed, wanted, draft.show.settings.clues):
        raise Refused("unavailable", "More categories are on their way. Try again in a moment.")
