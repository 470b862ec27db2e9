from django.dispatch import Signal

# Carries `climb` and `result`. It is sent once, inside the transaction that archives the run.
run_ended = Signal()
