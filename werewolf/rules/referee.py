"""The referee's side of Werewolf: a script's setup, and the all-knowing facts."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType, convert

from lobby.kit.rules import Refused
from werewolf.rules import choices, night, victory
from werewolf.rules.card import Role
from werewolf.rules.cards import WOLF_CHAT
from werewolf.rules.options import Options, Pace, SelfSave, Setup, Template, Win
from werewolf.rules.state import State


class ScriptSetup(Struct, forbid_unknown_fields=True):
    roles: tuple[Role, ...] | UnsetType = UNSET
    players: int | UnsetType = UNSET
    template: Template | UnsetType = UNSET
    seed: int = 0
    pace: Pace = "host"
    self_save: SelfSave = "first"
    win: Win = "side"
    sheriff: bool = False
    last_words: bool = False
    in_turn: bool = False


def read_setup(data: Any) -> tuple[Setup, int]:
    script = convert(data, ScriptSetup)
    options = convert(script, Options, from_attributes=True)
    if script.roles is not UNSET and script.players is UNSET and script.template is UNSET:
        return Setup(roles=script.roles, options=options), script.seed
    if script.roles is UNSET and script.players is not UNSET:
        template = "standard" if script.template is UNSET else script.template
        return Setup(players=script.players, template=template, options=options), script.seed
    raise Refused("roles_or_players")


def facts(state: State) -> dict[str, Any]:
    def findings(role: Role) -> list[tuple[int, str]]:
        return [
            found for player in state.players if player.role == role for found in player.findings
        ]

    charms = (state[beauty].last_hit for beauty in state.living_in(["wolfBeauty"]))
    result = victory.outcome(state)
    return {
        "phase": state.phase,
        "day": state.day,
        "roles": [player.role for player in state.players],
        "camps": [player.camp for player in state.players],
        "board": sorted(player.role for player in state.players),
        "alive": state.living,
        "deaths": {str(s): death.cause for s in state.seats if (death := state[s].death)},
        "awaited": choices.awaited(state),
        "knife_holders": night.knife_holders(state),
        "wolf_chat": state.living_in(WOLF_CHAT),
        "knife": state.night.knife,
        "potions": [potion for player in state.players for potion in player.potions],
        "lovers": state.lovers,
        "charmed": next((seat for seat in charms if seat and state.alive(seat)), None),
        "findings": {
            str(s): it.findings
            for s, it in enumerate(state.players, 1)
            if it.findings and it.card.night
        },
        "seer_results": findings("seer"),
        "gargoyle_results": findings("gargoyle"),
        "grave_results": findings("gravekeeper"),
        "revealed": [seat for seat in state.seats if state[seat].revealed or state[seat].armed],
        "votes": sorted(state.poll.ballots.items()),
        "pk": state.pk or [],
        "sheriff": state.sheriff,
        "candidates": state.race.standing,
        "winner": state.winner,
        "winners": [s for s, seat in enumerate(result.seats, 1) if seat.won] if result else [],
    }
