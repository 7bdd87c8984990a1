"""Setting up a game: the form, presets, a family's own rules and the last set-up."""
