"""Where Scopa keeps a user's things. `SCOPA_HOME` moves them."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Return the folder for matches, the database and trained weights. It may not exist yet."""
    home = os.environ.get("SCOPA_HOME")
    return Path(home) if home else platformdirs.user_data_path("scopa", appauthor=False)
