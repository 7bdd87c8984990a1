"""Scripts that tune the bots' weights by self-play. `docs/bots.md` says how to run them."""
