#!/bin/sh
# Once a day, however often it is run: back up, and only then drop the oldest backups.
# The database loses nothing, unless SCOPA_EXPIRE_DAYS asks for idle tables to go.
set -eu
backups="${SCOPA_BACKUPS:-$SCOPA_HOME/backups}"
today="$backups/scopa-$(date +%F).db"
[ ! -e "$today" ] || exit 0
mkdir -p "$backups"
scopa backup "$today"
[ -z "${SCOPA_EXPIRE_DAYS:-}" ] || scopa expire --days "$SCOPA_EXPIRE_DAYS"
find "$backups/" -maxdepth 1 -name 'scopa-????-??-??.db' -mtime "+${SCOPA_BACKUP_DAYS:-14}" -delete
