"""Holds the clients' record against a hall's database."""
