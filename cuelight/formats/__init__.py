"""Files in, definitions out."""
