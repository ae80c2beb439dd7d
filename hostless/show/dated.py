"""Whether a clue's wording leans on when it was written, so that the room needs its year."""

import re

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


def leans_on_its_date(*wording: str) -> bool:
    """It errs toward yes: a year that was not needed does no harm."""
    return any(_LEANS.search(words) for words in wording)
