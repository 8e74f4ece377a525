"""Each effect of the content language, with all that it means."""
