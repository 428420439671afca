"""The side of an agent that is ours: the tools, and the conversation with a model API.

All of it runs in processes of its own, with the run's environment, and none in the supervisor.
"""
