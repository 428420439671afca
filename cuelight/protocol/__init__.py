"""The data that crosses boundaries: definitions, records, requests, events and errors."""
