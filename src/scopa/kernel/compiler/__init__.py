"""How the kernel is declared, compiled and called: by Numba, or as WebAssembly in a browser."""
