"""A line that is being recorded. It goes a piece at a time, so that others can come between."""

from hostless.speech.values import Cut, Join, Line, Piece, Recording, Say, Sound
from hostless.speech.worker import Worker


class Job:
    def __init__(self, line: Line) -> None:
        self.recording: Recording | None = None
        """The finished line, unless it makes no sound."""
        self._line = line
        self._pieces: list[Piece] = []
        self._sounds: list[Sound] = []

    async def advance(self, worker: Worker) -> bool:
        """Synthesise the next piece. True if that finishes the line."""
        line = self._line
        self._pieces = self._pieces or await worker.ask(Cut(line), list[Piece])
        if self._pieces:
            say = Say(line.model, line.pace, self._pieces.pop(0))
            self._sounds += await worker.ask(say, list[Sound])
        if self._sounds and not self._pieces:
            self.recording = await worker.ask(Join(self._sounds), Recording)
        return not self._pieces
