"""The side of an agent that is ours (tools, the conversation with a model API), and the warden.

All of it runs in processes of its own, and none in the supervisor.
"""
