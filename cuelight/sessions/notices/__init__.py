"""Notices and alerts: telling an owner or the person what needs them."""
