"""The one error that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad config or data. The message names the place, the cause and the way out."""


def nearest(name: object, valid: Iterable[str]) -> str:
    """A sentence that points from a mistyped name to the valid one."""
    spellings = {option.casefold(): option for option in valid}
    few = len(spellings) <= 30
    close = get_close_matches(str(name).casefold(), spellings, n=1, cutoff=0.6 if few else 0.5)
    if close:
        return f'Did you mean "{spellings[close[0]]}"?'
    return f"Choose from: {', '.join(spellings.values())}." if few else "Check its spelling."
