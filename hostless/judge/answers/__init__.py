"""Ruling on answers, in three steps.

1. Read both sides into plain words. `attempt` finds the answer among the talk, `response` finds
   the forms that its author meant, and `question` what the clue gives away.
2. Align them. `alignment` says which words matched, which are missing and which are extra.
3. Decide, in `decision`. `essentials` says which words may be missing, `extras` which may be
   added, and `mishearing` whether the extra words are the missing ones misheard.

`ruling` puts these together, and `form` tells a question from a statement.
"""
