"""Commands, chat and timeouts. Receipts count only for requests that leave no other trace."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import convert, json

from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.kit.rules import CLOCK, SPECTATOR, Actor, AnyRules, Command, Refused
from lobby.models import ChatLine, Match, Receipt
from tools.drill.audit.games import paired
from tools.drill.audit.tally import Tally
from tools.drill.conditions import true_time
from tools.drill.record import Played, Record, Sent, Verdict
from tools.drill.texts import gettext as _

SECONDS_EARLY = 0.1  # that a timer may fire


def check(record: Record, verdict: Verdict) -> None:
    sent = [each for each in record.sent.values() if each.place != "tower"]
    _check_chat(sent, verdict)
    _check_other_requests(sent, verdict)
    seen = (played for played in record.games if played.game in GAMES)
    for played, match in paired(seen, Match.objects.all(), verdict):
        commands = _commands_sent(played, sent)
        commands.compare(_commands_stored(match, played, record, verdict), verdict)


def _check_chat(sent: Sequence[Sent], verdict: Verdict) -> None:
    lines = Tally("chat")
    for each in sent:
        if each.request["do"] == "say":
            lines.add((each.place, each.person, each.request["text"]), each)
    stored = ChatLine.objects.filter(room__code__in={each.place for each in sent}, notice="")
    lines.compare(stored.values_list("room__code", "user__name", "text"), verdict)


def _check_other_requests(sent: Sequence[Sent], verdict: Verdict) -> None:
    others = Tally("requests")
    for each in sent:
        if each.request["do"] not in ("say", "play"):
            others.add(each.request["id"], each)
    stored = Receipt.objects.values_list("command_id", flat=True)
    others.compare((id for id in stored if id in others.most), verdict)


def _key(match: str, moment: object, seat: int, command: Command) -> Hashable:
    return f"{match}/{moment}", seat, json.encode(command).decode()


def _commands_sent(played: Played, sent: Sequence[Sent]) -> Tally:
    rules, commands = GAMES[played.game].rules, Tally("commands")
    for each in sent:
        request = each.request
        match, _, moment = request.get("phase", "").partition("/")
        if match != played.id:
            continue
        seat = played.seats[each.person]
        if request["do"] == "play":
            commands.add(_key(match, moment, seat, rules.read_command(request["command"])), each)
        elif rules.speech:  # a line is a command too, unless it came just after the end
            commands.add(_key(match, moment, seat, rules.speech(request["text"], {})), each, False)
    return commands


def _commands_stored(
    match: Match, played: Played, record: Record, verdict: Verdict
) -> Iterator[Hashable]:
    """Plays the journal again by the true clock, and gives the commands of people's seats.

    Pauses and outages only put a deadline off. So a timeout that comes before its time here is
    one that struck again, in the phase after its own, or one that counted a standstill or a step.
    """
    rules: AnyRules = GAMES[match.game].rules
    deal, *entries = journal = list(match.journal.order_by("pk"))
    states = list(snapshots.replay(bytes(entry.change) for entry in journal))
    if match.ended_at and states[-1] != bytes(match.snapshot):
        what = _("%(match)s is not where its journal leads") % {"match": match.pk}
        verdict.find("lost", "commands", what)
    state, due = snapshots.load_state(rules, states[0], deal.format), dict[str, float]()
    kind = type(rules.read_command({"do": "timeout"}))
    at = true_time(deal.at.timestamp(), near=played.seen_at)
    zero = record.playing_time(at)
    for entry in entries:
        at = true_time(entry.at.timestamp(), near=at)
        actor: Actor = int(entry.actor) if entry.actor.isdecimal() else CLOCK
        command, now = convert(entry.command, kind), record.playing_time(at) - zero
        moment = rules.view(state, SPECTATOR).moment
        where = {"command": f"{match.pk}/{moment} {actor} {command.do}"}
        sort = "timeouts" if actor == CLOCK else "commands"
        if actor == CLOCK:
            verdict.note("timeouts")
            if due.get(command.do, 0) - now > SECONDS_EARLY:
                verdict.find("doubled", sort, _("%(command)s came before its time") % where)
        elif actor in played.seats.values():
            yield _key(played.id, moment, int(actor), command)
        try:
            step = rules.apply(state, actor, command, now)
        except Refused as refusal:
            what = _("%(command)s is against the rules") % where
            verdict.find("doubled", sort, f"{what} ({refusal.code})")
        else:
            state, due = step.state, {timer.do: timer.due for timer in step.timers}
