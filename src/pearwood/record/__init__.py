"""Game records, which are PGN in form. Reading goes from decoding through scanner and reader to builder."""
