"""The first layer of the network: a vector for each word."""
