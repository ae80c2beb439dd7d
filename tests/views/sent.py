"""Each view as a client gets it: through JSON, and under its wire names."""

import msgspec

from hostless import views


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _sent(build):
    return lambda *arguments: as_sent(build(*arguments))


for_players = _sent(views.for_players)
for_watchers = _sent(views.for_watchers)
for_screen = _sent(views.for_screen)
for_console = _sent(views.for_console)
for_visitors = _sent(views.for_visitors)
for_me = _sent(lambda context, player: {"me": views.for_me(context, player)})
for_standings = _sent(views.for_standings)
for_history = _sent(views.for_history)
