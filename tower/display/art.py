"""Which picture shows an id."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.templatetags.static import static

FOLDER = "tower/art"
ALIASES = {
    **{f"{metal}_key": f"key_{metal}" for metal in ("brass", "silver", "dusk")},
    **{f"{metal}_door": f"door_{metal}" for metal in ("brass", "silver", "dusk")},
    "seal_skill": "seal_skills",
    "seal_step": "seal_steps",
    "stunned": "stun",
    "training_ground": "training_dummy",
}


@cache
def index() -> dict[str, str]:
    """By id, the path inside the folder."""
    files = sorted(Path(str(finders.find(FOLDER))).glob("*/*.svg"))
    drawn = {file.stem: f"{file.parent.name}/{file.name}" for file in files}
    return {id: drawn[stem] for id, stem in ALIASES.items() if stem in drawn} | drawn


def path(*ids: str | None) -> str:
    """The static path of the first id that has a picture, whichever pack it is from; or empty."""
    files = (index().get(id.rpartition("/")[2]) for id in ids if id)
    return next((f"{FOLDER}/{file}" for file in files if file), "")


def address(*ids: str | None) -> str:
    return static(found) if (found := path(*ids)) else ""
