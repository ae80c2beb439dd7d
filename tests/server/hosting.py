"""A short match under a human host, for tests that need something to have happened."""


async def begin(site, code, key, names=("Ann", "Bo")):
    """The console of a match that is waiting for its first pick."""
    for name in names:
        await site.sit(code, name)
    console = await site.connect(code, role="console", key=key)
    assert await console.send("start") == {"ok": True}
    return console


async def call_a_stumper(console):
    """Its clue's id."""
    for stage, event, fields in (
        ("pick", "choose", {"column": 0, "row": console.view["tally"]["clues"]}),
        ("race", "arm", {}),
        ("race", "give_up", {}),
    ):
        view = await console.until(lambda view, stage=stage: view["stage"]["name"] == stage)
        assert await console.send(event, turn=view["stage"]["id"], **fields) == {"ok": True}
    return console.view["ruling"]["clue"]
