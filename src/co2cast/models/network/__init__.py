"""A feed-forward network with the activations and trainers that the studies use."""
