"""Errors whose messages are written for the people who caused them."""


class UserError(Exception):
    """An error that the owner can put right. The command line prints it without a traceback."""


class Refused(UserError):
    """A move or message that changes nothing. `code` is for programs; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
