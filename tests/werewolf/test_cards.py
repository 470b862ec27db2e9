"""What must hold for every card, whoever adds one."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from tests.werewolf import accounts, knowledge
from tests.werewolf.examiner import SETUPS
from werewolf.rules import dawn
from werewolf.rules.boards import read_board, write_board
from werewolf.rules.card import CARDS, Side
from werewolf.rules.cards import ACTIONS
from werewolf.verbs import VERBS


def test_the_examination_deals_every_card_and_has_an_account_of_it():
    dealt = {role for setup in SETUPS for role in setup.roles or setup.board}
    assert dealt == set(knowledge.ACCOUNTS) == set(CARDS)


@pytest.mark.parametrize("module", [accounts, knowledge])
def test_the_account_of_who_may_know_what_imports_nothing_of_the_game(module):
    nodes = ast.walk(ast.parse(Path(module.__file__).read_text()))
    imports = [ast.unparse(it) for it in nodes if isinstance(it, ast.Import | ast.ImportFrom)]
    assert imports
    assert not [line for line in imports if line.split()[1].startswith(("werewolf", "lobby"))]


def test_a_wolf_card_must_say_when_it_holds_the_knife():
    with pytest.raises(ValueError, match="rank for the knife"):
        replace(CARDS["villager"], side=Side.WOLF)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_cards_commands_are_its_own_and_can_be_typed_and_told(card):
    for action in card.actions:
        assert ACTIONS[action.do] is action, "cards with the same command must share its action"
        assert [verb.secret for verb in VERBS if action.do in verb.words] == [True]
    if card.night:
        assert card.night.prompt or card.night.actions[0].prompt
        assert all(action.recap for action in card.night.actions)


def test_each_cause_of_death_is_declared_once():
    causes = [cause for card in CARDS.values() for cause in card.causes]
    assert len(causes) == len(set(causes))
    assert {*dawn.CAUSES, *(card.gun.cause for card in CARDS.values() if card.gun)} <= {
        *causes,
        "knife",
    }


def test_a_board_is_written_as_stored_boards_and_ratings_have_it():
    written = (
        "villager-seer-witch-hunter-guard-idiot-knight-cupid-gravekeeper-demonHunter-dreamSeer"
        "-wolf-whiteWolf-wolfBeauty-hiddenWolf-gargoyle-cursedFox"
    )
    assert write_board(read_board(written)[::-1]) == written
