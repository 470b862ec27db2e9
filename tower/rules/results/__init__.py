"""What a finished run has earned."""
