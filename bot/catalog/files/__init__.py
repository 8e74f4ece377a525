"""Content as files: decoding and parsing them."""
