"""A person whose every move comes with a slip, and whose phone fails while they type."""

import itertools

from playwright.sync_api import expect

from tests.browser.hands import Hand, centre


class Clumsy:
    """Slips and mishaps come in a random order, but each has its turn before any comes again."""

    def __init__(self, page, chance, *, touch=False):
        self.page, self.chance, self.hand = page, chance, Hand(page, touch=touch)
        self._slips = self._in_turn(self._taps_again, self.mashes)
        self._mishaps = self._in_turn(self._reloads, self._drops_offline)

    def taps(self, control):
        """Tap this on purpose, and then slip."""
        expect(control).to_be_enabled()
        self._slips_after(centre(control))

    def strikes(self, key, control):
        """Strike this control's key on purpose, and then slip."""
        expect(control).to_be_enabled()
        self._slips_after(key)

    def mashes(self, *places):
        """Go on from the last tap for longer than any fixed wait would cover."""
        for _ in range(self.chance.randint(5, 7)):
            self.hand.taps(self.chance.choice(places), after=self.chance.uniform(0.1, 0.25))

    def mashes_until(self, is_done, *places, meanwhile=lambda: None):
        """Mash from before a change until well after the page has shown it."""
        self.hand.taps(places[0])
        meanwhile()
        while not is_done():
            self.hand.taps(self.chance.choice(places), after=0.15)
        self.mashes(*places)

    def submits(self, text, box, control):
        """Type this into a box and send it, with a mishap part of the way through."""
        cut = self.chance.randrange(1, len(text))
        box.press_sequentially(text[:cut])
        so_far = box.input_value()
        next(self._mishaps)()
        expect(box).to_have_value(so_far)
        box.press("End")
        box.press_sequentially(text[cut:])
        self.taps(control)
        self.page.context.set_offline(False)

    def _slips_after(self, place):
        self.hand.taps(place)
        next(self._slips)(place)

    def _taps_again(self, place):
        self.hand.taps(place, after=self.chance.uniform(0.08, 0.45))

    def _reloads(self):
        self.page.reload()

    def _drops_offline(self):
        self.page.context.set_offline(True)

    def _in_turn(self, *choices):
        rounds = (self.chance.sample(choices, len(choices)) for _ in itertools.count())
        return itertools.chain.from_iterable(rounds)
