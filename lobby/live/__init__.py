"""Live rooms: sockets, the feed that serves them, and what each of them is shown."""
