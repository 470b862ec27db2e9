"""The fault drill. Checkout only; docs/drill.md describes it."""
