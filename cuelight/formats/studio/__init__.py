"""Reads a Studio project (`.studio/`, as of Studio 0.15.1) into our own definitions.

A file keeps the verdicts that it has in Studio, even the surprising ones, and gets a warning where
it will not do what it seems to say.
"""
