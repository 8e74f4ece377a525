"""A battle: its board, its log, and the private views that its buttons open."""
