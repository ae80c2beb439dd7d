"""The six extras. Each is off unless its setting is on.

Five are declared by a player. Each of those has an `offer`, which says whether they can and on what
terms, and a `declare`, which is only ever given a move within those terms. Revival just happens.
"""
