"""What every game is made of: cards, rounds, matches, records, options, errors and words."""
