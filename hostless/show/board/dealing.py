"""Keeping the deck supplied from the library, and a host's say in what it holds."""

from hostless.clues import Category, Order, Quiz, Selection
from hostless.errors import Refused
from hostless.protocol.messages import PlayAgain
from hostless.show.draft import Draft
from hostless.show.inputs import Dealt
from hostless.show.settings import Settings
from hostless.show.state import Show
from hostless.show.state.deck import Deck
from hostless.show.state.own_clues import OwnClues
from hostless.show.state.stages import Lobby, Over
from hostless.structs import replace

NOT_BROUGHT = "That file has been used, or has expired. Bring it again."

_MOST_STRUCK = 100


def first_order(seed: str, settings: Settings, quiz: Quiz | None = None) -> Order:
    deck = Deck(own=_own_clues(seed, quiz, settings.clues))
    opening = deck.own.lineup(settings.rules).from_library.values()
    wanted = () if deck.own.only else (*opening, *settings.rules.reserve)
    return Order(seed, 0, wanted, settings.clues, titles=deck.titles)


def first_deck(
    seed: str, settings: Settings, dealt: tuple[Category, ...], quiz: Quiz | None
) -> Deck:
    deck = Deck(own=_own_clues(seed, quiz, settings.clues)).receiving(dealt)
    return deck.laid_out(deck.own.lineup(settings.rules))


def place_categories(draft: Draft) -> None:
    """Find text for the board's new numbers, and drop what no walk-back could bring back."""
    board, lineup = draft.game.board, draft.game.lineup
    deck = draft.deck.placing(lineup, (column.category for column in board.columns))
    deck = deck.looking_ahead(lineup, board.dealt)
    earliest = draft.ruling.checkpoint.board if draft.show.ruling else board
    kept = {column.category for column in earliest.columns}
    draft.deck = deck.without([n for n in deck.placed if n < earliest.dealt and n not in kept])
    reorder(draft)


def reorder(draft: Draft) -> None:
    if order := shortfall(draft.show):
        draft.effects.append(order)


def shortfall(show: Show) -> Order | None:
    """What the reserve lacks. Once a match is over, that includes a rematch's board."""
    rules = show.settings.rules
    if isinstance(show.stage, Over):
        wanted = (*rules.reserve, *rules.lineup().from_library.values())
    else:
        wanted = () if show.deck.own.only else rules.reserve
    return show.deck.order(show.seed, wanted, show.settings.clues)


def receive(draft: Draft, dealt: Dealt) -> None:
    if dealt.start == draft.deck.drawn:
        draft.deck = draft.deck.receiving(dealt.categories)
        reorder(draft)


def strike(draft: Draft, title: str) -> None:
    deck = draft.deck
    if not isinstance(draft.show.stage, Lobby):
        raise Refused("stale", "Categories can be struck only before the match starts.")
    own = [n for n, category in deck.own.remaining.items() if category.title == title]
    if not own and (deck.own.only or all(category.title != title for category in deck.held)):
        raise Refused("stale", "That category has already gone.")
    if len(deck.struck) >= _MOST_STRUCK:
        raise Refused("illegal", f"A room can strike at most {_MOST_STRUCK} categories.")
    if own:
        deck = _without_own(draft, own)
    gone = [n for n, category in deck.placed.items() if category.title == title]
    reserve = tuple(category for category in deck.reserve if category.title != title)
    deck = replace(deck.without(gone), reserve=reserve, struck=(*deck.struck, title))
    draft.deck = _laid_out(draft, deck)
    reorder(draft)


def next_selection(old: Selection, again: PlayAgain) -> Selection:
    """Where a rematch's clues come from."""
    if again.brought and again.board:
        raise Refused("malformed", "Give either board or brought, and not both.")
    if again.board == "library":
        return replace(old, brought=None, only_brought=False)
    only = old.only_brought if again.only_brought is None else again.only_brought
    if (only or again.board) and not (again.brought or old.brought):
        raise Refused("illegal", "No clues have been brought to this room.")
    return replace(old, brought=again.brought or old.brought, only_brought=only)


def next_deck(draft: Draft, selection: Selection, again: PlayAgain, other: Quiz | None) -> Deck:
    """The deck for a rematch. The library's deal goes on from where it was, so repeats nothing."""
    old, own = draft.deck, _next_own_clues(draft.show, selection, again, other)
    deck = Deck(reserve=old.reserve, drawn=old.drawn, seen=old.seen, struck=old.struck, own=own)
    return _laid_out(draft, deck)


def _next_own_clues(
    show: Show, selection: Selection, again: PlayAgain, other: Quiz | None
) -> OwnClues:
    """Another quiz, the same one from its start, or the rest of one that is mixed in."""
    if selection.brought != show.settings.clues.brought:
        if selection.brought and not other:
            raise Refused("stale", NOT_BROUGHT)
        return _own_clues(show.seed, other, selection)
    old = show.deck.own
    own = replace(_own_clues(show.seed, old.quiz, selection), struck=old.struck)
    if again.board or again.brought or own.only:
        return own
    dealt = show.game.board.dealt if show.game else 0
    had = (place.own for n, place in show.lineup.opening.items() if n < dealt)
    return replace(own, played=(*old.played, *(n for n in had if n is not None)))


def _own_clues(seed: str, quiz: Quiz | None, selection: Selection) -> OwnClues:
    if selection.only_brought and not (quiz and any(quiz.rounds)):
        raise Refused("malformed", "To play only your own clues, bring at least one column.")
    return OwnClues(quiz, selection.only_brought, seed if quiz and quiz.pool else "")


def _without_own(draft: Draft, struck: list[int]) -> Deck:
    """Take back what is placed, since the host's other categories move up."""
    deck, lineup = draft.deck, draft.show.lineup
    returned = tuple(category for n, category in deck.placed.items() if not lineup.is_own(n))
    own = replace(deck.own, struck=(*deck.own.struck, *struck))
    return replace(deck, placed={}, reserve=returned + deck.reserve, own=own)


def _laid_out(draft: Draft, deck: Deck) -> Deck:
    """Fill the places that a deck lacks, if it can be done at once."""
    show = draft.show
    if deck.own.only and all(category.is_final for category in deck.own.remaining.values()):
        raise Refused("illegal", "That would leave nothing on the board.")
    lineup = deck.own.lineup(show.settings.rules)
    wanted = [played_in for n, played_in in lineup.from_library.items() if n not in deck.placed]
    if deck.order(show.seed, wanted, show.settings.clues):
        raise Refused("unavailable", "More categories are on their way. Try again in a moment.")
    return deck.laid_out(lineup)
