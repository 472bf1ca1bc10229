"""The application in a browser's worker, under Pyodide. `frontend/site/worker.ts` drives it."""
