"""The package's version. It has its own module, so that no part has to import the top-level API for it."""

__version__ = "0.3.1"
