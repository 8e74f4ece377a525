"""The words in content: templates, translated lines, and each language's formats."""
