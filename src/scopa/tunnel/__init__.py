"""Putting a server on the internet for an evening, through a quick tunnel of Cloudflare."""
