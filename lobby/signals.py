from django.dispatch import Signal

# Carries `match` and its `players`, with their results. It is sent once, inside the transaction
# that ends the match, so a receiver's rows stand or fall with the ending.
match_ended = Signal()
# Carries a running `match` that may be rated, the `player` who breaks it off as its host, and `at`.
match_forfeited = Signal()
# Carries `by`, a timedelta. Whatever counts from a stored moment may now find it in the future.
clock_stepped_back = Signal()
