"""Reads users' files, such as pipelines and configs, into definitions."""
