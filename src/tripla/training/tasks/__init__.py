"""What can be trained. A task holds its examples, builds its network and rates it on dev."""
