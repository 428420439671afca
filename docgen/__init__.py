"""Generates the manual's reference pages from the code, and helps MkDocs to build its site."""
