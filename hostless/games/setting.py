"""How a setting declares its label, meaning and range, once, for checks, pages and docs alike."""

from msgspec import Meta


def setting(label: str, about: str, low: float | None = None, high: float | None = None) -> Meta:
    return Meta(title=label, description=about, ge=low, le=high)
