"""Players that use only the public routes, and a load test made of them."""
