"""What the card games share: packs, tricks, dealing, sampling and matches."""
