"""The small languages in a pipeline: expressions, templates, shell quoting and schemas."""
