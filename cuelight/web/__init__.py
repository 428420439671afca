"""The web page and the HTTP API: doors onto the table of requests, loaded when switched on."""
