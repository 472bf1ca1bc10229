"""The way in over HTTP and WebSocket."""
