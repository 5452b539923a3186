"""What a phone may ask of the server. The manual states these."""

BODY_BYTES = 8192
HEAD_BYTES = 8192
TARGETS = 30
REQUESTS_A_SECOND = 10
"""From one address, after a burst."""
BURST = 60
CONNECTIONS = 128
CONNECTIONS_AN_ADDRESS = 16
SECONDS_TO_ASK = 5.0
"""For a connection to send a whole request."""
