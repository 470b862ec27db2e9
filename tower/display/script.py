"""What the play page's scripts need: their texts, the packs' names, and where the art is."""

from typing import Any

from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tower.display import art
from tower.display.names import Names
from tower.display.refusals import REFUSALS

ON_THE_BAR = ("gold", "shard", "brass_key", "silver_key", "dusk_key")
WORDS = {
    "floor": _("Floor {floor}"),
    "afterFloor": _("After floor {floor}"),
    "tower": _("The Tower"),
    "nightmare": _("Nightmare {level}"),
    "level": _("Lv {level}"),
    "levelUp": _("Level up!"),
    "miss": _("Miss"),
    "cost": _("Costs {cost} health"),
    "costFatal": _("Would kill you"),
    "costNothing": _("Costs no health"),
    "route": _("Steps: {steps}"),
    "routeHurts": _("Steps: {steps} · costs {cost} health"),
    "go": _("Go"),
    "noWay": _("You know no way there."),
    "explored": _("Nothing more can be explored without a fight or a key."),
    "aimDirection": _("{skill}: choose a direction."),
    "aimMonster": _("{skill}: tap a monster, or choose with the arrows."),
    "cast": _("Cast"),
    "noPool": _("Not enough {pool}. Kills bring it back."),
    "inTheWay": _("A monster is in the way."),
    "elsewhere": _("This run has moved on elsewhere. The page has caught up."),
    "notDone": _(
        "That was not done, because this run has moved on in another tab or on another device. "
        "The page has caught up."
    ),
    # Questions before a risky move
    "goAhead": _("Go ahead"),
    "caution.fatal": _("This may kill you. Press again to do it."),
    "caution.telegraph": _("That cell is about to be hit. Press again to step in."),
    "caution.staying": _("Your cell is about to be hit. Press again to stay on it."),
    "caution.key": _("This spends a rare key. Press again to open the door."),
    "caution.blood": _("Forcing this door costs health. Press again to force it."),
    "caution.arena": _("The arena will shut behind you. Press again to face the boss."),
    "caution.stairs": _("There is no way back down. Press again to go up."),
    "caution.contact": _("Press again to attack."),
    # A first run's hints
    "hint.keys": _("Walk with the arrow keys or WASD, or click a cell. Walk into someone to talk."),
    "hint.touch": _(
        "Swipe to step, or tap a far cell twice to go there. Walk into someone to talk."
    ),
    "hint.cost": _(
        "A monster’s badge is the health that killing it will cost you. "
        "Walk into it to attack, or go round."
    ),
    "hint.inspect": _("Hold a finger on a monster, or right-click it, to see how it fights."),
    "hint.telegraph": _("Striped cells are about to be hit. Step off them."),
    "hint.door": _("There are more doors than keys. Look at the prize before you spend one."),
    "hint.flask": _("Waiting never heals. Drink a flask, or look for a fountain."),
    "hint.bag": _("You have new gear. Open your bag to compare it and put it on."),
    "hint.mark": _("That monster bears a mark. Hit it with another element for a reaction."),
    "hint.landing": _("You are safe here. The anvil improves your gear, and the stairs lead on."),
    # The surroundings in words, for a screen reader
    "way.up": pgettext_lazy("direction", "Up"),
    "way.right": pgettext_lazy("direction", "Right"),
    "way.down": pgettext_lazy("direction", "Down"),
    "way.left": pgettext_lazy("direction", "Left"),
    "survey.wall": pgettext_lazy("next cell", "blocked"),
    "survey.free": pgettext_lazy("next cell", "free"),
    "survey.next": _("{way}: {what}."),
    "survey.struck": _("{way}: {what}, about to be hit."),
    "survey.here": _("Your cell is about to be hit."),
    "survey.leg": _("{way} {steps}"),
    "survey.far": _("{what}: {where}."),
    **{f"refusal.{code}": text for code, text in REFUSALS.items()},
}


def stage(names: Names) -> dict[str, Any]:
    """The context of a page that shows a run, played or replayed."""
    rules = names.book.rules
    pictured = (*rules.items, *rules.skills, *rules.archetypes)
    script = {
        "words": WORDS,
        "glossary": names.book.glossary(names.language),
        "artFolder": static(f"{art.FOLDER}/"),
        "art": art.index(),
        "pictures": {id: names.picture(id) for id in pictured},
    }
    return {"names": names, "script": script, "tokens": ON_THE_BAR}
