"""A match with the people and bots who play it. The page, the terminal and the arena all go through here."""
