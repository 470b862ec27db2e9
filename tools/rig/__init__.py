"""Throwaway halls on loopback, and scripted visitors for them. Checkout only."""
