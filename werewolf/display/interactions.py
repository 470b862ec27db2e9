"""How each card meets the others: the fine print of the gallery."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from werewolf.rules.cards import Role

INTERACTIONS: dict[Role, tuple[Any, ...]] = {
    Role.VILLAGER: (
        _(
            "Under side kill, the wolves win as the last villager dies. On a board without "
            "villagers only the gods count."
        ),
    ),
    Role.SEER: (
        _("The answer comes at once, and goes by the card: being a lover does not change it."),
        _("May check anyone alive, the same player again too, but cannot pass."),
    ),
    Role.WITCH: (
        _(
            "The antidote waits for the knife to be set. Her one choice a night is final, even if"
            " made before that."
        ),
        _(
            "Poison goes through the guard’s shield. It is wasted on the demon hunter and on a "
            "sleeper, and she is not told."
        ),
        _("By default she may save herself on the first night only."),
    ),
    Role.HUNTER: (
        _("If his death decides the game, it ends before he shoots."),
        _(
            "His shot kills an idiot or the fox outright. A beauty whom he shoots takes her "
            "charmed player along."
        ),
    ),
    Role.GUARD: (
        _("May shield himself, and may change his choice until dawn."),
        _("The shielded player is never told. Two shields on one player count as one."),
    ),
    Role.IDIOT: (
        _("Once shown, can still speak and be voted for, and still counts as a god."),
        _(
            "An exile that he survives ends the day, spares his lover and tells the gravekeeper "
            "nothing."
        ),
    ),
    Role.KNIGHT: (
        _(
            "Every wolf loses a duel, the hidden wolf and the gargoyle too, with no shot and no "
            "charm. The fox is no wolf."
        ),
        _(
            "After a lost duel the day goes on. Ballots stand, except those cast for the newly "
            "dead."
        ),
    ),
    Role.CUPID: (
        _(
            "May be one of the pair. The lovers learn each other’s seats, but not their cards or "
            "their new camp."
        ),
        _(
            "Two good cards stay good, and two wolves bring Cupid into their camp. While a mixed "
            "pair lives, nobody else can win."
        ),
        _("Whoever dies of heartbreak uses no power."),
    ),
    Role.GRAVEKEEPER: (
        _(
            "Hears only of a player whom the vote itself killed. The hidden wolf shows as a wolf,"
            " and the fox as good."
        ),
    ),
    Role.DEMON_HUNTER: (
        _(
            "Neither shield nor antidote stops a hunt or its backlash, but sleep does. The hidden"
            " wolf is fair game; the fox is not."
        ),
        _("Dawn names no causes, so he must work out for himself what happened."),
    ),
    Role.DREAM_SEER: (
        _(
            "The sleeper is not told. Sleep does not stop heartbreak, nor save a fox that the "
            "seer checks."
        ),
        _(
            "Dying by day, the dream seer takes nobody along. A hunter who dies dreaming has no "
            "shot."
        ),
    ),
    Role.WOLF: (
        _(
            "The knife is set when all who hold it pick the same player, who may be one of them. "
            "If time runs out, the most picked dies."
        ),
        _(
            "The pack does not know the hidden wolf or the gargoyle, and must wait for the "
            "gargoyle’s check."
        ),
    ),
    Role.WHITE_WOLF: (
        _(
            "The pack knows which of them he is. A beauty whom he shoots takes nobody along, but "
            "a lover still follows."
        ),
    ),
    Role.WOLF_BEAUTY: (
        _(
            "The charm holds until she chooses again, and its victim is not told. They die with "
            "no shot and no idiot’s reprieve."
        ),
        _("Poison, a hunt, a duel or heartbreak kills her alone."),
    ),
    Role.HIDDEN_WOLF: (
        _(
            "The gargoyle, the gravekeeper, the knight and the demon hunter all see through the "
            "disguise."
        ),
        _("Never writes in the wolves’ chat, and cannot explode."),
    ),
    Role.GARGOYLE: (
        _("The seer sees it as a wolf. Its own check does the fox no harm."),
        _("Passes only when it has checked everyone alive, and cannot explode."),
    ),
    Role.CURSED_FOX: (
        _(
            "Poison, exile, a shot, a dream and heartbreak all kill it. Nothing saves it from the"
            " seer’s check."
        ),
        _("It is neither god nor villager, and it cannot take a win from the lovers."),
    ),
}
