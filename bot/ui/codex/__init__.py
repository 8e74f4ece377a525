"""The codex and the help. Every figure on these pages comes from the content."""
