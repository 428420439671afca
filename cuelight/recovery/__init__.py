"""Brings back the sessions and agent stages that were lost, as in a reboot."""
