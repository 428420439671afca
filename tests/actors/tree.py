"""Reaches into a tree of actors, for tests that crash one."""


def find(actor, *path):
    for name in path:
        actor = actor._children[name].actor
    return actor
