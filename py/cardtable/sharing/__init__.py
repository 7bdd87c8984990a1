"""Play on several devices. Each holds the whole state of the table, and merges in what the others send."""
