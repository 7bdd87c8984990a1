"""Paired matches between two bots."""
