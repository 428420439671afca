"""Pushes: the inbox, and whatever else needs a person, sent to their phone or their command."""
