"""The static site: the page, with the application beside it for a browser to run."""
