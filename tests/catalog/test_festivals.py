"""A festival's dates, and its faults."""

from datetime import date

import pytest

from bot.catalog.faults import ContentError
from bot.catalog.loader import load_catalog
from bot.catalog.schema.festivals import Festival, date_of
from bot.catalog.schema.values import adapter_of
from bot.cli.common import zone_id
from tests.festivals import FOLDER, guide_files, quick_files, write_files


def festival(starts, ends):
    written = {"name": "Fair", "icon": "🎪", "text": "A fair.", "zone": "fair", "starts": starts, "ends": ends}
    return adapter_of(Festival).validate_python(written)


@pytest.mark.parametrize(
    ("starts", "ends", "today", "season"),
    [
        ("12-20", "01-05", "2027-01-05", ("2026-12-20", "2027-01-05")),
        ("12-20", "01-05", "2027-01-06", ("2027-12-20", "2028-01-05")),
        ("02-20", "02-29", "2027-01-01", ("2027-02-20", "2027-02-28")),
        ("02-20", "02-29", "2028-01-01", ("2028-02-20", "2028-02-29")),
        ("02-29", "03-03", "2027-01-01", ("2027-03-01", "2027-03-03")),
        ("02-29", "03-03", "2028-01-01", ("2028-02-29", "2028-03-03")),
        ("12-01", "02-29", "2028-02-29", ("2027-12-01", "2028-02-29")),
        ("02-29", "02-29", "2096-03-01", ("2104-02-29", "2104-02-29")),
        ("2026-12-31", "2027-01-01", "2020-01-01", ("2026-12-31", "2027-01-01")),
        ("2026-12-31", "2027-01-01", "2027-01-02", None),
    ],
)
def test_the_season_that_is_on_or_next(starts, ends, today, season):
    day = (date.fromisoformat(today) - date_of(0)).days
    found = next(festival(starts, ends).seasons(day), None)
    assert (found and tuple(str(date_of(one)) for one in found)) == season


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3-7", "03-07"),
        ("7 March", "03-07"),
        ("mar 7", "03-07"),
        ("2027/3/7", "2027-03-07"),
        ("March 7, 2027", "2027-03-07"),
    ],
)
def test_a_date_as_people_type_it(typed, meant):
    assert festival(typed, typed).starts == meant


@pytest.mark.parametrize(
    ("fields", "line", "cause"),
    [
        ({"starts": "24-10"}, 6, "not a day of the calendar"),
        ({"starts": "01/02"}, 6, "write year-month-day"),
        ({"ends": "02-30"}, 7, "not a day of the calendar"),
        ({"starts": "2027-02-29", "ends": "2027-03-05"}, 6, "not a day of the calendar"),
        ({"ends": "2027-10-31"}, 7, "both have a year"),
        ({"starts": "2027-12-20", "ends": "2027-01-05"}, 7, "end before it starts"),
        ({"zone": "lantern_fair"}, 5, "also the zone of longest_night"),
        ({"zone": "thornwood"}, 5, "is in the campaign"),
    ],
)
def test_a_fault_has_its_file_and_line(tmp_path, fields, line, cause):
    write_files(tmp_path, quick_files(**fields))
    with pytest.raises(ContentError) as caught:
        load_catalog(tmp_path)
    (fault,) = [str(fault) for fault in caught.value.faults if str(tmp_path) in str(fault)]
    assert f"festival.yaml:{line}:" in fault
    assert cause in fault


def test_a_prize_that_does_not_exist_is_a_fault(tmp_path):
    files = guide_files()
    files[f"{FOLDER}/titles.yaml"] = "gourd_lady: {name: Gourd Lady}"
    del files[f"{FOLDER}/items.yaml"]
    write_files(tmp_path, files)
    with pytest.raises(ContentError) as caught:
        load_catalog(tmp_path)
    item, title = sorted(map(str, caught.value.faults))[::-1]
    assert "festival.yaml:9:" in item
    assert "carved_charm" in item
    assert "festival.yaml:12:" in title
    assert "gourd_lady" in title


def test_the_guides_festival_loads_and_stands_beside_the_campaign(tmp_path, pack):
    write_files(tmp_path, guide_files())
    catalog = load_catalog(tmp_path)
    assert not catalog.warnings
    assert catalog.pack.zone_order == pack.zone_order == catalog.pack.numbered_zones == pack.rules.growth.campaign
    assert zone_id(catalog.pack, "pumpkin_nights") == zone_id(catalog.pack, "pumpkin_patch") == "pumpkin_patch"
    assert catalog.pack.season_of("longest_night", 0) is None
