"""Errors whose messages are written for the people who caused them."""


class UserError(Exception):
    """An error that the owner can put right. The command line prints it without a traceback."""


class Refused(UserError):
    """A move or message that changes nothing. `code` is for programs; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def import_failure(error: ImportError) -> str:
    """Say in one sentence why a library did not load, with the cure if it is known."""
    if "DLL load failed" in str(error):
        return (
            "Windows lacks the Microsoft Visual C++ runtime: install it from "
            "https://aka.ms/vs/17/release/vc_redist.x64.exe and start Hostless again."
        )
    return f"A library could not be loaded: {error}"
