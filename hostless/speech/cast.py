"""Who speaks with which model, once it is known which models can be had."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from hostless.speech.values import Voice


def assign_models(voices: Mapping[str, Voice], models: Collection[str]) -> tuple[dict[str, Voice], str]:
    """The voices that will be heard, and a notice if they are not the ones asked for.

    A speaker without a model borrows the first that works, at his own pace. With none at all the
    cast stays as it is, so that clips already made can still be played.
    """
    lender = next((voice for voice in voices.values() if voice.model in models), None)
    if not lender:
        return dict(voices), "No voice could be loaded, so the game runs on captions."
    borrowers = {key: voice for key, voice in voices.items() if voice.model not in models}
    cast = {**voices, **{key: replace(v, model=lender.model) for key, v in borrowers.items()}}
    if not borrowers:
        return cast, ""
    names = " and ".join(voice.name for voice in borrowers.values())
    return cast, f"{names} {'are' if len(borrowers) > 1 else 'is'} borrowing {lender.name}'s voice."
