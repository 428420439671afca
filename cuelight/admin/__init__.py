"""The supervisor as a whole: stopping and pausing it, and saying how all its work stands."""
