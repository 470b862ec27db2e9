"""What the settings and the command line need before Django is set up."""
