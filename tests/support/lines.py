def lines(table):
    """The lines of chat in a table whose cells have " | " between them."""
    return [line.strip() for row in table.strip().splitlines() for line in row.split(" | ")]
