"""The reference page for what the voices say, from the shipped voice files."""

from collections.abc import Iterator
from string import Formatter

from hostless import folders
from hostless.room import read_voices
from hostless.show.speaking.script import FIELDS, Part, Script

from .markdown import page, table

# Fields that an event is given although none of its shipped lines uses them.
_UNUSED_FIELDS = {
    "clue_called": ("note",),
    "daily_double": ("name",),
    "wager": ("name",),
    "final_wager": ("name",),
    "bounty_paid": ("name",),
    "saved": ("number",),
    "remark_new_leader": ("number",),
    "remark_level": ("number",),
    "remark_score_too": ("number",),
}

# For the events whose name and example do not say enough.
_NOTES = {
    "greeting": "Said in a player's sound check.",
    "new_board": "Said before several categories are read.",
    "category": "Said for each of several categories.",
    "new_category": "Said for a category that arrives alone.",
    "exact_spelling": "Said after a category that asks for exact spelling.",
    "exact_board": "Said once in place of that, if several categories are read and all ask for it.",
    "host_picks": "Said when nobody picks in time.",
    "clue_called": "Said before a clue if Mike picked it, or if `say_category` is on.",
    "stand_in": "Said before a spare clue.",
    "clue": "Must contain `{text}`. The buzzers arm when it, and any choices and sound, end.",
    "choice": "Must contain `{text}`, which is one choice after its letter.",
    "lacks_media": "Said before a clue whose picture or sound was not in its file.",
    "buzz": "Said to the winner of the race, or to the member whose turn falls on a Daily Double.",
    "say_again": "Said when a spoken answer was unclear.",
    "excused": "Said when a player was offline throughout their time to answer.",
    "response": "Must contain `{response}`.",
    "correct_when_rebound": "Said after somebody else has missed the clue.",
    "correct_when_top_value": "Said for a clue of the board's top value, but for a rebound.",
    "correct_when_overtime": "Said for any other clue in overtime.",
    "pick_again": "Said straight after `correct`.",
    "stumper": "Said before `response`.",
    "closing": "Said at the last chance to object.",
    "intermission": "Said at the last chance to object before the Final.",
    "server_froze": "Said after the server was stopped, or asleep, for 3 seconds or more.",
    "clue_replaced": "Said after a restart that cut into a clue.",
    "clue_repeated": "Said in place of that, if only the host's clues are played.",
    "read_again": "Said before a clue that was put back after its reading, and has no stand-in.",
    "rules_last_clue": "Said with the rules of a Rumble that has only the host's clues.",
    "rules_no_final": "Said in place of `classic_rules_welcome` if the host's board has no Final.",
    "team_rule": "Said with the rules, if there are teams.",
    "turns_rule": "Said in place of that, if their members take turns.",
    "round_next": "Said from round three on, and for a round two whose values are not doubled.",
    "later_round_over": "Said from round two on, if another board follows.",
    "out_of_clues": "Said when the last of the host's clues ends a Rumble.",
    "take_over": "Said when a human host hands over.",
    "reminder": "Said when a right answer was not a question.",
    "no_form": "Said when a right response in the Final was not a question.",
    "revised_correct": "Said when a ruling in the Final is reversed.",
    "revised_wrong": "Said when a ruling in the Final is reversed.",
    "toss_outs": "`name` lists everyone who went out.",
    "eliminations": "`name` lists everyone who went out.",
    "reinstated": "Said when a reversal puts a player back in.",
    "winners": "`name` lists everyone who shares the win.",
    "remark_first": "Said for a player's first right answer.",
    "remark_tally": "Said for each tenth right answer.",
    "remark_stumpers": "`number` clues in a row went to nobody.",
    "remark_recovery": "`name` has taken the lead, after falling far behind to `number`.",
    "remark_revenge": "`name` has tossed out `by`, who had tossed them out.",
    "remark_photo_finish": "`number` is the margin in milliseconds. Never said in Arcade.",
    "remark_final_open": "`number` players could reach the top score in the Final.",
    "title_holder": "Said before the bell, for the winner of the room's last match.",
    "defending_champion": "Said in a room's first match, for the winner of its league's last.",
    "debut": "Said before the bell, but not on a league's first night.",
    "many_debuts": "Said in place of `debuts` for more than three.",
    "remark_first_ever": "Said for a first right answer on a league debut.",
    "remark_correct_record": "`number` right answers is more than the league's record.",
    "remark_correct_record_near": "`name` is at most three short of the record, `number`.",
    "remark_toss_outs_record_near": "`name` is one short of the record, `number`.",
    "remark_wins_record_near": "`name` leads, and is one win short of the record, `number`.",
    "awards": "Said before the awards. In each, `name` lists everyone who shares it.",
}


def build() -> str:
    script, _ = read_voices(folders.VOICES)
    return page(
        "# The voices' lines",
        "These are the events for which you can [write your own lines](../host.md#voices). An"
        " event's lines are drawn by lot, and all are said before any is said again, by the voice"
        " in whose file you put them. Play waits on the lines of a ruling, so keep those short.",
        "`EVENT_when_MOMENT` is said in place of `EVENT` at that moment. If you write lines for"
        " `EVENT`, its shipped moments are dropped, so that only your own lines are heard.",
        "A line can name a field in braces, and one that its event does not have comes out empty."
        " Write `{{` and `}}` for plain braces.",
        "An event with a game's name in front replaces the plain one in that game. For example,"
        " a change to `bell` is not heard in a game that has a `GAME_bell` below.",
        "Events that start with `remark_` are commentary. One that ends in `_too` adds a second"
        " fact to another remark, and one that ends in `_reply` answers the remark of that name."
        " Whatever would run past three seconds is left unsaid.",
        *_sections(script),
    )


def fields_of(event: str, part: Part) -> list[str]:
    used = {field for line in part.templates for _, field, _, _ in Formatter().parse(line)}
    return [field for field in FIELDS if field in used or field in _UNUSED_FIELDS.get(event, ())]


def _sections(script: Script) -> Iterator[str]:
    if unknown := {*_NOTES, *_UNUSED_FIELDS} - script.parts.keys():
        raise LookupError(f"No voice has lines for {', '.join(sorted(unknown))}.")
    for speaker, name in script.names.items():
        rows = (
            (
                f"`{event}`",
                ", ".join(f"`{field}`" for field in fields_of(event, part)),
                part.templates[0].replace("$", r"\$"),  # Two dollar signs would enclose a formula.
                _NOTES.get(event, ""),
            )
            for event, part in script.parts.items()
            if part.speaker == speaker
        )
        yield f"## {name}"
        yield table(("Event", "Fields", "A shipped line", "Note"), rows)
