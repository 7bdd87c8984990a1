"""What a device keeps: starting games, links to them, backups, merging, results and statistics."""
