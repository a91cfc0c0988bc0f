"""From the publishers' and the users' files to observations."""
