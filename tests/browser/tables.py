"""People at a table of Werewolf with chosen cards, some at a page and the rest at a bare socket."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.sockets import Caller
from werewolf.rules.boards import write_board

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
HAS_READ_THE_CARD = "(match) => sessionStorage.setItem('duskhall-card-read', match)"


class Village:
    """The host only watches. `village["seer"]` holds that card, and "wolf2" is the second wolf."""

    def __init__(self, url, visitor):
        self.url, self.visitor = url, visitor
        self.callers, self.players, self.seats = [], {}, {}

    def deal(self, cards, **options):
        self.host = host = Caller(self.url).open_room("Judge")
        roles = list(cards.split())
        assert host.ask("stand") is None
        guests = [Caller(self.url).join(host.path, name) for name in NAMES[: len(roles)]]
        self.callers += [host, *guests]
        options |= {"template": "handPicked", "board": write_board(roles)}
        assert host.ask("configure", options=options) is None
        assert not any(guest.ask("ready", on=True) for guest in guests)
        assert host.ask("start") is None
        for guest in guests:
            guest.wait_for(lambda guest=guest: guest.fact("mode") == "playing")
            copies = sum(it.rstrip("23") == guest.role for it in self.players)
            card = f"{guest.role}{copies + 1}" if copies else guest.role
            self.players[card], self.seats[card] = guest, int(guest.fact("seat"))
        return self

    def __getitem__(self, card):
        return self.players[card]

    def phone(self, card, **looks):
        """Opens that player's page, with the card face down."""
        caller = self.players[card]
        person = self.visitor(caller.name, **looks).take_over(caller)
        person.page.goto(self.url + caller.path)
        person.page.evaluate(HAS_READ_THE_CARD, caller.fact("match"))
        expect(person.key("peek")).to_be_visible()
        return person

    def display(self, **looks):
        screen = self.visitor("TV", **looks)
        screen.page.goto(f"{self.url}{self.host.path}display/")
        expect(screen.page.locator("#cue")).not_to_be_empty()
        return screen

    def play(self, card, do, *targets, **more):
        """By that player's socket."""
        caller, seats = self.players[card], [self.seats[it] for it in targets]
        caller.ask("ping")
        command = {"do": do, "target": next(iter(seats), None), "targets": seats, **more}
        assert caller.ask("play", phase=caller.fact("phase"), command=command) is None

    def direct(self, do):
        self.host.ask("ping")
        assert self.host.ask("direct", phase=self.host.fact("phase"), command={"do": do}) is None

    def wait_for(self, words):
        """Until the middle of the table says so."""
        for caller in self.callers:
            caller.wait_for(lambda caller=caller: words in caller.panels.get("centre", ""))

    def close(self):
        for caller in self.callers:
            caller.socket.close()


def act_in_private(person, command, *seats):
    """Turns the card over and acts. On a busy machine the card may turn back before that."""
    for _ in range(3):
        with suppress(Error):
            person.look_at_card()
            return person.act(command, *seats, timeout=5000)
    raise AssertionError(f"{person.name} could not {command}")
