"""What travels between the server and its clients. The page's types are generated from these."""
