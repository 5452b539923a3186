"""One importer for each outside format."""
