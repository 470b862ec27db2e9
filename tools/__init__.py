"""For developers, in a checkout only. docs/development.md lists them."""
