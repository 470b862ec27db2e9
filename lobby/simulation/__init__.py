"""What `duskhall simulate` runs."""
