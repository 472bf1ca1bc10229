#!/bin/sh
# Once a day, however often it is run: back up, and only then delete old tables and old backups.
set -eu
backups="${SCOPA_BACKUPS:-$SCOPA_HOME/backups}"
today="$backups/scopa-$(date +%F).db"
[ ! -e "$today" ] || exit 0
mkdir -p "$backups"
scopa backup "$today"
scopa expire --days "${SCOPA_EXPIRE_DAYS:-365}"
find "$backups" -name 'scopa-*.db' -mtime "+${SCOPA_BACKUP_DAYS:-14}" -delete
