"""The whole hall in one file, from either database into either."""
