"""The queue that takes accepted work onto a branch, checked as it will be merged."""
