"""Which language the person at this machine reads."""

import locale
import os
import re

from scopa.i18n.languages import DECLARED

_BY_NAME = {
    name: code
    for code, language in DECLARED.items()
    for name in (code, language.name.casefold(), *language.aliases)
}


def language_of(tag: str) -> str | None:
    """Return the language of `fr`, `fr_FR.UTF-8` or Windows' `French_France`, if we speak it."""
    return _BY_NAME.get(re.split(r"[-_.@]", tag.strip().casefold())[0])


def system_language() -> str:
    """Follow the locale, in gettext's order, and fall back on English."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), setting or _platform_locale()]
    return next(filter(None, map(language_of, wishes)), "en")


def _platform_locale() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
