"""The live clue's text: putting it up, reading it, and taking it down."""

import re

from hostless import games
from hostless.games.board import check_live
from hostless.games.needs import Wager
from hostless.show.board import media
from hostless.show.draft import Draft
from hostless.show.facts import Picked
from hostless.show.speaking import cues, reading, screens
from hostless.show.state import ClueInPlay, ClueKind
from hostless.structs import replace

_LEANS = re.compile(
    r"""\b(?:
        current(?:ly)? | recent(?:ly)? | latest | newest | nowadays | incumbent | reigning
      | today | tonight | yesterday | tomorrow | presently | lately | upcoming | now | still | ago
      | so\ far | to\ date | these\ days | at\ present | of\ all\ time | this\ (?:past|coming)
      | (?:last|next)\ (?:week|month|year|season|spring|summer|fall|autumn|winter|decade|century)
      | (?<!\bin\ )this\ (?:week|year|season|decade|century) | (?:has|have)\ (?:just|yet)
      | (?:oldest|youngest|only|last)\ (?:living|surviving) | holds\ the\ record
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def put_up(draft: Draft, picker: str | None) -> None:
    """Find the text for the cell that the rules have made live. Nobody sees it until it is read."""
    board, cell = draft.game.board, check_live(draft.game.live)
    again = draft.deck.cut_short(board) == (cell.column, cell.row)
    number = board.columns[cell.column].category
    deck, found = draft.deck.expose(number, cell.row)
    category, clue = found.category, found.clue
    need = games.need(draft.game)
    kind: ClueKind = "race"
    if isinstance(need, Wager):
        kind = "write_in" if need.secret else "solo"
    play = ClueInPlay(
        id=draft.new_id(),
        column=cell.column,
        row=cell.row,
        value=board.value(cell),
        title=category.title,
        note=category.note,
        clue=clue,
        stand_in=found.stand_in,
        respellings=category.respellings,
        year=category.year if leans_on_its_date(category.title, clue.text) else None,
        exact=category.exact,
        kind=kind,
        again=again,
        peeked=deck.peeked,
    )
    draft.show = replace(draft.show, deck=deck, play=play)
    screens.count_clue(draft)
    text, response = clue.text, clue.response
    draft.facts.append(
        Picked(play.id, picker, play.title, play.value, text, response, category.key, cell.row)
    )


def read(draft: Draft) -> None:
    """Read the clue and its choices, and play its sound. A human host plays that by arming."""
    play = draft.play
    if play.clue.media:
        cues.add(draft, cues.LOADING, "", None, None)
    lines = reading.lines(play.clue, play.respellings)
    said = {event: cues.say(draft, event, **fields) for event, fields in lines}
    draft.play = replace(play, read=said["clue"])
    if draft.show.human:
        draft.play = replace(draft.play, shown=draft.now)
    else:
        media.play_sound(draft)


def read_if_unread(draft: Draft) -> None:
    if draft.play.unread:
        read(draft)


def take_down(draft: Draft) -> None:
    """Remove the live clue. If it was seen or ruled on, it stays exposed: it will have a stand-in,
    or else be read again."""
    show, play = draft.show, draft.show.play
    if (
        play
        and play.unread
        and not (play.stand_in or play.again or play.peeked or show.live_ruling)
    ):
        draft.deck = replace(draft.deck, exposed=show.deck.exposed[:-1])
    elif play and show.deck.own.only:
        draft.deck = replace(draft.deck, peeked=play.peeked)
    draft.play = None


def leans_on_its_date(*wording: str) -> bool:
    """Whether the room needs a clue's year. This errs toward yes, since a year does no harm."""
    return any(_LEANS.search(words) for words in wording)
