"""Numbers, lists and plurals follow each language."""

from dataclasses import replace

import discord
import pytest

from bot.catalog.text.formats import formats_of
from bot.ui.translator import Translator


@pytest.mark.parametrize(
    ("language", "listed", "number"),
    [
        ("en", "a, b, c", "1,234.5"),
        ("zh-CN", "a、b、c", "1,234.5"),
        ("de", "a, b, c", "1.234,5"),
        ("tlh", "a, b, c", "1,234.5"),
    ],
)
def test_a_language_writes_its_own_lists_and_numbers(language, listed, number):
    assert formats_of(language).listed(["a", "b", "c"]) == listed
    assert formats_of(language).number(1234.5) == number


def test_every_language_of_discord_has_formats():
    for locale in discord.Locale:
        formats = formats_of(locale.value)
        assert formats.listed(["a", "b", "c"]).endswith("c")
        assert "50" in formats.percent(5000)


def test_a_translation_chooses_among_its_own_plural_forms(catalog):
    lines = {"word.rounds": "{count} other", "word.rounds.one": "{count} one", "word.rounds.few": "{count} few"}
    tr = Translator(replace(catalog, locales=catalog.locales | {"pl": lines}), "pl")
    assert [tr.rounds(count) for count in (1, 3, 22, 12)] == ["1 one", "3 few", "22 few", "12 other"]
