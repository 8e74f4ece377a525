"""The models of content: what each kind of entry may hold."""
