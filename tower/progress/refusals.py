from django.utils.translation import gettext_lazy as _

from tower.display import refusals

REFUSALS = {
    "bad_seed": _("A seed is a number below 2⁶³, or any words of up to 100 characters."),
    "heirloom_away": _("That heirloom is out on a run."),
    "heirloom_misfit": _("That hero cannot wear your heirloom. Pick another, or leave it at home."),
    "no_bequest": _("That run’s heirloom has already been decided."),
    "no_choice": _("Choose the item to keep."),
    "no_crystals": _("You do not have enough soul crystals."),
    "no_heirloom": _("You no longer have that heirloom."),
    "not_owned": _("You do not own that yet."),
    "owned": _("You already own that. Nothing was spent."),
    "shelves_full": _("Your shelves are full. Choose the heirloom to give up."),
    "too_many_talents": _("That is more talents than a hero can carry."),
}


def explain(code: str) -> str:
    return str(REFUSALS.get(code) or refusals.explain(code))
