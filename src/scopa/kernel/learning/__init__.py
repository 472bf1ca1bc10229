"""What only training needs. Play never waits for it to compile."""
