"""The web pages and the HTTP API. This package is imported only once they are switched on."""
