"""Where Scopa keeps a user's things. `SCOPA_HOME` moves them."""

import os
from pathlib import Path


def data_folder() -> Path:
    """Return the folder for matches, the database and trained weights. It may not exist yet."""
    if home := os.environ.get("SCOPA_HOME"):
        return Path(home)
    from platformdirs import user_data_path  # Late, since a browser does without it.

    return user_data_path("scopa", appauthor=False)
