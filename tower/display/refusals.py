from django.utils.translation import gettext_lazy as _

from lobby.display import wording

REFUSALS = {
    "already_awakened": _("It is awakened, so it can no longer change."),
    "already_enchanted": _("An item can be enchanted only once."),
    "another_run": _(
        "You already have a climb under way, so no other was opened. "
        "Continue it, or retire from its menu first."
    ),
    "arena_shut": _("The arena stays shut until its master falls."),
    "bad_intent": _("The server could not read that message."),
    "bad_options": _("There is no such class or nightmare level."),
    "bag_full": _("Your bag is full. Salvage something first."),
    "belt_full": _("You cannot carry another flask."),
    "boss_alive": _("The stairs are barred while the boss lives."),
    "cannot_wear": _("Your class cannot wear that."),
    "draft_first": _("Choose a rune first."),
    "fully_enhanced": _("It cannot be enhanced any further."),
    "failed": _(
        "Something went wrong on the server. Your run is saved: try again, "
        "or set it aside at the Tower’s gate."
    ),
    "has_not_failed": _("That run is working again, so it stays under way."),
    "interrupted": _("Something has happened, so you stop."),
    "locked": _("Win at the nightmare level below first."),
    "needs_brass_key": _("This door needs a brass key."),
    "needs_dusk_key": _("This door needs a dusk key."),
    "needs_silver_key": _("This door needs a silver key."),
    "no_affix": _("It has no affix for that."),
    "no_flask": _("You have no flask."),
    "no_gem": _("You have no such gem."),
    "no_gold": _("Not enough gold."),
    "no_health": _("That would take your last health."),
    "no_heart": _("It needs a boss’s heart."),
    "no_mana": _("Not enough mana. Kills bring it back."),
    "no_run": _("You have no such run."),
    "no_shard": _("Not enough shards."),
    "no_socket": _("It has no socket."),
    "no_such_item": _("You no longer have that item."),
    "no_such_offer": _("That is no longer on offer."),
    "no_target": _("No monster is in reach."),
    "no_uses": _("You cannot use that skill again on this floor."),
    "not_here": _("You cannot do that here."),
    "not_ready": _("It needs more enhancement, or more kills while worn."),
    "not_victorious": _("Only a victory leads on to the endless floors."),
    "out_of_sight": _("That is no longer in sight."),
    "out_of_step": _("This page fell behind, and has caught up."),
    "run_over": _("This run is over."),
    "set_aside": _("This run is set aside. Resume it at the Tower’s gate."),
    "spent": _("It has nothing more to give."),
    "stale_item": _("That item has changed. Please look at it again."),
    "too_many_moves": _(
        "This run has reached the limit of 30,000 moves. Retire from the menu to keep its score."
    ),
    "too_many_moves_today": _("You have made 100,000 moves in a day. Climb again tomorrow."),
    "too_many_runs": _("You have begun 120 runs in an hour. Rest a little, and try again."),
    "unhurt": _("There is nothing to restore."),
    "unknown_skill": _("You do not know that skill."),
    "wall": _("Something solid is in the way."),
    # Outside a run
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
    "needs_account": _("The daily challenge needs an account."),
    "day_closed": _("That day has closed. Here is today’s challenge."),
}


def explain(code: str) -> str:
    return str(REFUSALS.get(code) or wording.refusal(code))
