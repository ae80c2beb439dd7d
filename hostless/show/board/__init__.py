"""The board as the room sees it: dealt categories, the live clue and the round's clock."""
