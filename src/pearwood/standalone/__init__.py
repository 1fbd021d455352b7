"""The front end for a browser with no server: the service in one Web Worker, its searches in another."""
