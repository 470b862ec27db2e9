"""Services for a match, from its seating to its end. A `Table` comes from `rooms.locking`."""
