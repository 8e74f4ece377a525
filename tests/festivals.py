"""The festival of the guide, for tests to hold."""

import re
from datetime import UTC, datetime
from pathlib import Path

GUIDE = Path(__file__).parents[1] / "docs" / "festivals.md"
FOLDER = "festivals/pumpkin_nights"
NO_FESTIVAL = "life: {festivals: {turned_off: longest_night}}"


def guide_files():
    return dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL))


def quick_files(**fields):
    """The same, with a short road that anyone wins, and any of the festival's own fields changed."""
    files = guide_files()
    encounters = f"{FOLDER}/encounters.yaml"
    files[encounters] = re.sub(r"hp: \d+, attack: \d+", "hp: 1, attack: 0.01", files[encounters])
    files["rules/short.yaml"] = "expedition: {steps: 3, battle_steps: [1]}"
    festival = f"{FOLDER}/festival.yaml"
    for name, value in fields.items():
        files[festival] = re.sub(rf"(?m)^  {name}: .*", f"  {name}: {value}", files[festival])
    return files


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def moment_of(written):
    return datetime.fromisoformat(written).replace(tzinfo=UTC).timestamp()
