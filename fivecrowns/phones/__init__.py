"""Hands on phones: a server on the home network, and the page that it serves."""
