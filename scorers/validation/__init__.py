"""How good is a judge? Measured against labelled replies."""
