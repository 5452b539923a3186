"""The players' page and its server. Nothing here is loaded until the GM shares."""
