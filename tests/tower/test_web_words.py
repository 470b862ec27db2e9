"""Whatever the rules can show is put into words, in both languages."""

import json
import re
from itertools import product
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from django.utils import translation

from tests.tower.test_web import Player
from tower import payloads, rules
from tower.display import log
from tower.display.names import Names
from tower.rules import events, hooks
from tower.rules.hero import belongings, loot
from tower.rules.state import Gear, Good

SAMPLES = {
    "cells": [(33,)],
    "gear": [Gear("start0", "classic/dagger")],
    "good": [Good("gold", 5), Good("gem", gem="jade")],
    "id": ["overload", "gem"],
    "kind": ["sentry"],
    "learnt": [(), ("classic/heal",)],
    "source": ["attack", "maul"],
    "stat": ["str"],
    "thief": [None, "cutpurse"],
    "what": ["mp"],
    "cause": ["sentry"],
    "replaced": [None],
    "element": ["fire"],
}


def examples(kind):
    def values(name, type):
        if name in SAMPLES:
            return SAMPLES[name]
        return get_args(type) if get_origin(type) is Literal else (0, 1)

    hints = get_type_hints(kind)
    return [kind(*each) for each in product(*(values(n, hints[n]) for n in kind.__struct_fields__))]


@pytest.mark.parametrize("kind", get_args(events.Event))
def test_the_log_mirrors_every_event_but_a_plain_step(kind):
    told = [event for event in examples(kind) if getattr(event, "how", "") != "step"]
    with translation.override("zh-hans"):
        chinese = log.lines(Names(rules.open_book()), told)
    english = log.lines(Names(rules.open_book()), told)
    assert len(english) == len(chinese) == len(told)
    assert [text for _tone, text in chinese if re.search("[A-Za-z%]", text)] == []
    assert [text for _tone, text in english if re.search("None|_|%|  |^ ", text)] == []


@pytest.mark.django_db
@pytest.mark.parametrize("kind", sorted(hooks.DEALS.handlers))
def test_every_panel_has_a_button_for_each_offer_that_can_be_taken(kind):
    def meet(world):
        world.hero.purse |= {"gold": 500, "shard": 9, "jade": 1}
        belongings.receive(world, loot.gear(world, "bag", least="rare"))
        world.hero.health -= 1
        goods = {"gift": loot.gear(world, "ware", least="set"), "gem": loot.gem(world, "ware")}
        world.put(kind, world.hero.cell + 1, goods)
        world.run.panel = world.level.things[-1].id

    ann = Player().enter()
    ann.stage(meet)
    climb = ann.climb
    with translation.override("zh-hans"):
        html = payloads.whole(climb)["panel"]
    buttons = re.findall(r'data-intent="(.*?)"', html)
    sent = [rules.read_intent(json.loads(each.replace("&quot;", '"'))) for each in buttons]
    offers = [offer for offer in rules.panel(climb.book, climb.state).offers if not offer.refusal]
    assert offers
    assert {offer.intent for offer in offers} <= set(sent)
    assert re.findall("[A-Za-z_]{2,}", re.sub("<.*?>", "", html)) == []
