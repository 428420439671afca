"""Running stages on other machines."""
