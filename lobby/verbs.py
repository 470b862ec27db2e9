"""The typed commands that every room has."""

from django.utils.translation import gettext_lazy as _

from lobby.typed import Order, Verb, fixed

ROOM_VERBS = (
    Verb(("join", "sit"), ("加入", "上桌"), _("Take a seat"), fixed(Order(({"do": "sit"},)))),
    Verb(("stand",), ("退出", "离桌"), _("Just watch"), fixed(Order(({"do": "stand"},)))),
    Verb(("players",), ("玩家列表",), _("Show who is here"), fixed(Order(dialog="people-dialog"))),
    Verb(("help",), ("帮助",), _("List the commands"), fixed(Order(dialog="commands"))),
)
