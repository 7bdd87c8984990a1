"""A family's table: its people, games, talk and standings, kept as pages that every device merges."""
