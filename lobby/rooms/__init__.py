"""Services for a room: its lock, requests, timers and presence, and opening and closing it."""
