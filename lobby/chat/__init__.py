"""Chat messages, typed commands, and the stream of chat and log that a reader gets."""
