"""What content is: its models, the strict YAML reader, cross-checks and translations."""
