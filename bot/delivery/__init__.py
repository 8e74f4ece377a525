"""Getting it to Discord: answers, board edits and deadlines."""
