import os


def x(name, default):
    return type(default)(os.environ.get("X_" + name, default))
