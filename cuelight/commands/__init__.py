"""The CLI's commands, in one module for each noun, and the code that they share."""
