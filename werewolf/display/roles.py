"""Each card's name, picture and rules."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from werewolf.rules.cards import Role

NAMES: dict[str, Any] = {
    Role.VILLAGER: _("Villager"),
    Role.SEER: _("Seer"),
    Role.WITCH: _("Witch"),
    Role.HUNTER: _("Hunter"),
    Role.GUARD: _("Guard"),
    Role.IDIOT: _("Idiot"),
    Role.KNIGHT: _("Knight"),
    Role.CUPID: _("Cupid"),
    Role.GRAVEKEEPER: _("Gravekeeper"),
    Role.DEMON_HUNTER: _("Demon hunter"),
    Role.DREAM_SEER: _("Dream seer"),
    Role.WOLF: pgettext_lazy("card", "Wolf"),
    Role.WHITE_WOLF: _("White wolf"),
    Role.WOLF_BEAUTY: _("Wolf beauty"),
    Role.HIDDEN_WOLF: _("Hidden wolf"),
    Role.GARGOYLE: _("Gargoyle"),
    Role.CURSED_FOX: _("Cursed fox"),
}

RULES: dict[str, Any] = {
    Role.VILLAGER: _("No power but a voice and a vote. Listen well, and exile the wolves."),
    Role.SEER: _(
        "Each night, checks one player and learns whether they are a wolf. The hidden wolf "
        "passes for good. So does the fox, which dies of being checked."
    ),
    Role.WITCH: _(
        "Is shown the wolves’ victim, and has one antidote and one poison for the whole game, "
        "never both in one night. A victim who is both saved and guarded still dies."
    ),
    Role.HUNTER: _(
        "When knifed or exiled, is revealed and may shoot one player. Any other death, poison "
        "above all, leaves no shot."
    ),
    Role.GUARD: _(
        "Each night, shields one player from the knife, but never the same one two nights "
        "running. The shield stops nothing else, and it cancels the witch’s antidote."
    ),
    Role.IDIOT: _(
        "Survives every exile by showing this card, but has no vote from then on. Anything else "
        "kills as usual."
    ),
    Role.KNIGHT: _(
        "Once a game, by day, may duel a player. A wolf dies and night falls at once. Against "
        "anyone else, it is the knight who dies."
    ),
    Role.CUPID: _(
        "On the first night, makes two players lovers: when one dies, so does the other. Cupid "
        "joins their camp. A pair from different camps forms its own, and must outlive everyone."
    ),
    Role.GRAVEKEEPER: _("At nightfall, learns whether the player just exiled was a wolf."),
    Role.DEMON_HUNTER: _(
        "From the second night on, may hunt one player. A wolf dies at dawn; a wrong guess kills "
        "the demon hunter. Poison does no harm."
    ),
    Role.DREAM_SEER: _(
        "Each night, puts another player to sleep, safe from knife, poison and hunt. The sleeper "
        "dies if chosen two nights running, or if the dream seer dies that night."
    ),
    Role.WOLF: _(
        "Each night, agrees with the pack on one victim. By day, may explode: dying in the open "
        "to cancel the vote and bring on the night. The last wolf cannot."
    ),
    Role.WHITE_WOLF: _(
        "Hunts with the pack. On exploding by day, may shoot one player, who gets no shot in "
        "return. No other death gives this shot."
    ),
    Role.WOLF_BEAUTY: _(
        "Hunts with the pack, and charms one player each night. If she is exiled or shot by the "
        "hunter, that player dies with her. She cannot explode or be knifed."
    ),
    Role.HIDDEN_WOLF: _(
        "Knows the pack and reads its chat, unknown to it, and looks good to the seer. Takes up "
        "the knife once the pack is dead."
    ),
    Role.GARGOYLE: _(
        "A wolf who neither knows the pack nor is known by it. Each night, before the knife, "
        "learns one new player’s exact card. Takes up the knife as the last wolf alive."
    ),
    Role.CURSED_FOX: _(
        "Plays alone: if it is alive when the good camp or the wolves would win, it wins instead. "
        "The knife cannot hurt it, but the seer’s check kills it."
    ),
}


def picture(role: str) -> str:
    return f"werewolf/cards/{role}.svg"
