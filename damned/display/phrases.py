"""The ways to put each claim. The first of each is the one on its button."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from damned.rules.talk import Topic, Why

Ways = tuple[Any, ...]

CLAIMS: dict[Topic, Ways] = {
    Topic.HOLD: (
        _("I hold the card for %(what)s."),
        _("My card rules out %(what)s."),
        _("Cross off %(what)s: that’s my card."),
        _("I’ve got the card for %(what)s now."),
        _("We can forget %(what)s: I have the card."),
        _("A new card for me, and it rules out %(what)s."),
        _("According to my card, stay out of %(what)s."),
    ),
    Topic.SEEN: (
        _("I’ve seen the card for %(what)s."),
        _("I had a look at a card: it rules out %(what)s."),
        _("I saw the card for %(what)s with my own eyes."),
    ),
    Topic.UNSAFE: (
        _("I don’t think we’d be safe in %(what)s."),
        _("I’d stay out of %(what)s."),
    ),
    Topic.HEADING: (
        _("I’m heading for %(room)s."),
        _("Next stop for me: %(room)s."),
        _("You’ll find me in %(room)s."),
    ),
    Topic.SAFE: (
        _("I think %(room)s is safe."),
        _("My bet for the safe room is %(room)s."),
        _("I say we escape through %(room)s."),
        _("The way out should be %(room)s."),
        _("I’d go for %(room)s at the end."),
    ),
    Topic.ACCUSE: (
        _("I think %(who)s is the traitor."),
        _("Don’t trust %(who)s."),
        _("I have my eye on %(who)s."),
        _("Something is off about %(who)s."),
        _("My suspect is %(who)s."),
    ),
    Topic.MERGE: (
        _("Let’s merge."),
        _("Who will merge cards with me?"),
    ),
    Topic.DEFUSE: (
        _("Let’s defuse the bomb."),
        _("We should go for the bomb."),
    ),
    Topic.NEED_CURE: (
        _("I need a cure."),
        _("I’m still poisoned: leave me a cure."),
    ),
    Topic.QUESTION: (
        _("%(who)s, what do you think?"),
        _("I’d like to hear from %(who)s."),
        _("%(who)s, which room, and whom do you suspect?"),
    ),
    Topic.NO_SUSPECT: (
        _("I suspect nobody so far."),
        _("Nobody has given me cause for doubt."),
    ),
}
PROPOSALS: dict[Topic, Ways] = {
    Topic.MERGE: (
        _("Let’s merge in %(room)s."),
        _("I’m taking my card to %(room)s. Who will merge?"),
    ),
    Topic.DEFUSE: (
        _("Let’s work on the bomb. I’ll take %(room)s."),
        _("Count me in for the bomb, in %(room)s."),
        _("I’ll be at the bomb, in %(room)s."),
        _("Defusing buys us a round. I’m going to %(room)s."),
    ),
}
# These name a second seat.
WITH_A_PARTNER: dict[Topic, Ways] = {
    Topic.MERGE: (
        _("%(who)s, let’s merge in %(room)s."),
        _("Our cards fit, %(who)s. Meet me in %(room)s to merge."),
        _("%(who)s, bring your card to %(room)s and we’ll merge."),
        _("Shall we merge, %(who)s? I’m going to %(room)s."),
    ),
    Topic.HEADING: (
        _("%(who)s, could you take %(room)s?"),
        _("%(who)s, I suggest %(room)s for you."),
        _("We could use %(who)s in %(room)s."),
        _("%(who)s, how about %(room)s this round?"),
    ),
    Topic.SEEN: (
        _("I watched %(who)s: the card for %(what)s."),
        _("I had a look at the card %(who)s held. It rules out %(what)s."),
        _("For the record, %(who)s had the card for %(what)s."),
        _("I checked on %(who)s, and saw the card for %(what)s."),
    ),
}
ACCEPTANCES: Ways = (
    _("I’ll meet %(who)s in %(room)s to merge."),
    _("It’s a deal, %(who)s: a merge in %(room)s."),
    _("Gladly, %(who)s. We’ll merge in %(room)s."),
)
BLANKS: Ways = (
    _("My card is no help: %(what)s."),
    _("No luck. I drew %(what)s, which rules out nothing."),
)
BLANKS_SEEN: Ways = (_("I watched %(who)s, whose card is no help: %(what)s."),)
# In place of an opinion that the speaker has given before.
AGAIN: dict[Topic, Ways] = {
    Topic.SAFE: (_("I still say %(room)s."), _("I’m sticking with %(room)s.")),
    Topic.ACCUSE: (_("I still suspect %(who)s."), _("As I said, it’s %(who)s.")),
}
# These go before the claim.
ANSWERING_A_SUSPECT: Ways = (_("A bold question, coming from %(who)s."),)
ANSWERING: Ways = (
    _("Since you ask, %(who)s:"),
    _("To answer %(who)s:"),
)
TAKING_BACK: Ways = (
    _("I take back %(room)s."),
    _("I said %(room)s, but I’ve changed my mind."),
    _("Not %(room)s after all."),
)
# These say the claim and its reason in one.
WITH_A_REASON: dict[Why, Ways] = {
    Why.CURE: (
        _("I’m going to %(room)s for a cure."),
        _("The cure in %(room)s is mine this round."),
        _("Time I got rid of this poison: %(room)s for me."),
        _("I’m still poisoned, so I’ll take %(room)s."),
        _("My turn for a cure, in %(room)s."),
        _("I can’t escape like this. Off to %(room)s for the antidote."),
    ),
    Why.DRAW: (
        _("I’ll draw a card in %(room)s."),
        _("My hands are empty, so I’m off to %(room)s for a clue."),
        _("Leave the clue in %(room)s to me."),
        _("I’ll fetch us a clue from %(room)s."),
        _("We need more clues. I’ll try %(room)s."),
        _("I’ll see what the deck has for us in %(room)s."),
        _("No card yet, so %(room)s for me."),
    ),
    Why.DISCARD: (
        _("I’ll drop my card in %(room)s, to make room for a new one."),
        _("You all know my card, so I’ll discard it in %(room)s."),
        _("This card has done its job. I’ll leave it in %(room)s."),
    ),
    Why.WATCH: (
        _("I’ll check someone’s card from %(room)s."),
        _("I’m going to %(room)s to see who tells the truth."),
        _("Somebody should keep watch. I’ll do it from %(room)s."),
        _("Let me look at a card from %(room)s."),
        _("Trust is good, but checking is better. Off to %(room)s."),
        _("I’ll take the watch in %(room)s."),
    ),
    Why.KEY: (
        _("I’ll pick up the key in %(room)s."),
        _("We may need a key, so I’m going to %(room)s."),
        _("There’s a key lying in %(room)s. I’ll get it."),
    ),
    Why.UNLOCK: (
        _("I’ll unlock %(room)s."),
        _("I have a key, so I’ll open %(room)s."),
        _("No sense leaving %(room)s locked. I’ll open it."),
    ),
    Why.WAIT: (
        _("I’ll wait in %(room)s."),
        _("Nothing for me to do this round, so %(room)s it is."),
        _("I’ll stand by in %(room)s, ready for the next move."),
        _("I’ll keep out of your way, in %(room)s."),
        _("The useful rooms are taken, so I’ll be in %(room)s."),
        _("I’ll sit this one out in %(room)s."),
        _("If you need me, I’m in %(room)s."),
    ),
    Why.NEAR: (
        _("I’ll wait in %(room)s, within reach of the likely rooms."),
        _("One move is left after this, so I’ll line up in %(room)s."),
        _("From %(room)s I can make the last dash."),
        _("No more errands for me: %(room)s, then out."),
        _("I’ll stay close, in %(room)s."),
    ),
    Why.TAKEN: (
        _("I wanted %(room)s last round, but someone else went there."),
        _("I gave up %(room)s last round, since it was taken."),
    ),
    Why.BARRED: (_("I meant to go to %(room)s last round, but it was locked."),),
    Why.STOOD_UP: (
        _("I gave up %(room)s last round, since I’d have been short of a partner."),
        _("Not everyone came last round, so I dropped %(room)s."),
    ),
    Why.LATE_CARD: (
        _("I was heading for %(room)s last round, but a late card changed my plan."),
        _("Sorry I didn’t go to %(room)s: a new card came after I’d spoken."),
    ),
    Why.RETHOUGHT: (
        _("I was heading for %(room)s last round, then saw a better move."),
        _("Sorry, I thought better of %(room)s last round."),
    ),
    Why.NEW_PLAN: (
        _("Change of plan, everyone: make for %(room)s."),
        _("Wait. With what we know now, it has to be %(room)s."),
    ),
    Why.SPLIT: (
        _("There are enough of us to try two rooms, so I’ll cover %(room)s."),
        _("In case the likeliest room is wrong, I’ll make for %(room)s."),
    ),
    Why.OTHER_CARD: (
        _("%(who)s is lying. I saw their card, and it isn’t the one they named."),
        _("I watched %(who)s myself, and they lied about their card. There’s our traitor."),
    ),
    Why.DENIAL: (
        _("I’m not the traitor."),
        _("You’ve got the wrong person. I want out as much as you do."),
        _("It wasn’t me, whatever it looks like."),
    ),
    Why.WHICH_CARD: (
        _("%(who)s, which card do you hold?"),
        _("%(who)s, you haven’t told us your card."),
    ),
    Why.CREW: (_("I’ll make up the bomb’s crew, in %(room)s."),),
    Why.ODD_STORY: (
        _("I have my doubts about %(who)s. If any card is a lie, it is most likely theirs."),
        _("The cards would fit better if %(who)s were lying."),
        _("I’m not sure of %(who)s: a lot rests on their word."),
    ),
    Why.STRANDED: (
        _("Make for %(room)s. I can’t get there myself."),
        _("I’m cut off from %(room)s, so go without me."),
        _("It should be %(room)s, but that’s beyond my reach."),
    ),
    Why.POISONED: (
        _("The poison has me, but the rest of you can make it to %(room)s."),
        _("No cure for me in time. Good luck in %(room)s."),
        _("Win it for me in %(room)s. I’m still poisoned."),
    ),
    Why.TOGETHER: (
        _("Agreed: %(room)s."),
        _("I’m with you on %(room)s."),
        _("Let’s leave together, through %(room)s."),
        _("My notes point to %(room)s too."),
        _("See you in %(room)s at the end."),
        _("No objection to %(room)s."),
        _("Count me in: %(room)s is our way out."),
        _("Fingers crossed for %(room)s."),
    ),
}
# These follow the claim.
REASONS: dict[Why, Ways] = {
    Why.LAST_LEFT: (
        _("Every other room has been ruled out."),
        _("It’s the only one left."),
    ),
    Why.LIKELIEST: (
        _("It fits the cards best."),
        _("I can’t be sure, but the odds are best there."),
    ),
    Why.HIDDEN: (
        _("I don’t believe whoever ruled it out."),
        _("It was ruled out, but I think that was a lie."),
    ),
    Why.EARLY: (
        _("It’s only a guess so far."),
        _("We need more cards to be sure."),
    ),
    Why.PENDING: (
        _("But we haven’t heard every card yet."),
        _("That may change when the last cards are in."),
    ),
    Why.SAME_CARD: (
        _("They named a card that someone else has held."),
        _("Two players can’t have drawn the same card."),
    ),
    Why.SABOTAGE: (
        _("They were there when the sabotage happened."),
        _("Someone sabotaged, and they had the chance."),
    ),
    Why.SABOTAGES: (
        _("Sabotage again, and again they were there."),
        _("Sabotage follows them about: that’s no coincidence."),
    ),
    Why.LOCKED: (
        _("They locked a room, and who else would want to?"),
        _("No victim has a reason to lock a door."),
    ),
    Why.ACCUSED_ME: (
        _("They accused me, and I’ve told the truth."),
        _("Why else would they point at me?"),
    ),
    Why.CAUGHT: (
        _("A watcher says that they lied about their card."),
        _("Their card was checked, and didn’t match."),
    ),
    Why.FALSE_WITNESS: (
        _("They called a true card a lie: it has been checked twice."),
        _("Their charge is false. A second watcher saw the card as named."),
    ),
    Why.HEARSAY: (_("Others suspect them too."),),
}
# These follow a request that someone else go to a room.
REQUESTS: dict[Why, Any] = {
    Why.CURE: _("We’re leaving you its cure."),
    Why.DRAW: _("You can draw a clue there."),
    Why.DISCARD: _("You can drop your card there, and draw again later."),
    Why.WATCH: _("You can check a card from there."),
    Why.KEY: _("There’s a key to pick up."),
    Why.UNLOCK: _("Your key can open it."),
    Why.CREW: _("The bomb needs one more pair of hands."),
}
# The claims dialog: each topic, its kind of subject, its tab, and the words above its buttons.
MENU = (
    ("heading", "places", pgettext_lazy("claims tab", "Route"), _("I’m heading for…")),
    ("hold", "cards", _("My clue"), _("I hold the card for…")),
    ("seen", "cards", pgettext_lazy("claims tab", "Seen"), _("I’ve seen the card for…")),
    ("propose", "meetings", _("Team up"), _("Meet me to work together in…")),
    ("safe", "rooms", _("Safe room"), _("I think the safe room is…")),
    ("accuse", "seats", _("Accuse"), _("I think the traitor is…")),
    ("question", "seats", pgettext_lazy("claims tab", "Question"), _("Ask for the view of…")),
)
# As a replay reports a bot's suspicion.
GROUNDS: dict[Why, Any] = {
    Why.OTHER_CARD: _("saw that their card was not the one named"),
    Why.SAME_CARD: _("two players named the same card"),
    Why.SABOTAGE: _("they were at a sabotage"),
    Why.SABOTAGES: _("they were at more than one sabotage"),
    Why.LOCKED: _("they locked a room"),
    Why.ACCUSED_ME: _("was accused by them"),
    Why.CAUGHT: _("a watcher called them a liar"),
    Why.FALSE_WITNESS: _("they made a charge that a second watcher refuted"),
    Why.HEARSAY: _("someone accused them"),
    Why.ODD_STORY: _("if any card was a lie, it was most likely theirs"),
}
