"""The command line: `cardtable play`, `replay` and `arena`."""
