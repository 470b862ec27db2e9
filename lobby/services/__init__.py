"""Every change to a room. A `Table` given to a service comes from `locking.locked`."""
