#!/bin/sh
# As root, on Debian: `deploy/install.sh DOMAIN` installs, and `deploy/install.sh` upgrades.
set -eu
cd "$(dirname "$0")/.."
[ -e /etc/scopa.env ] || echo "SCOPA_DOMAIN=${1:?name your domain}" > /etc/scopa.env
domain=$(sed -n 's/^SCOPA_DOMAIN=//p' /etc/scopa.env)

apt-get install -y caddy python3-venv
[ ! -e /etc/systemd/system/scopa.service ] || systemctl stop scopa-daily.timer scopa-daily scopa
id scopa >/dev/null 2>&1 || useradd --system --home-dir /var/lib/scopa scopa
python3 -m venv /opt/scopa
/opt/scopa/bin/pip install ".[postgres,push,site]"
/opt/scopa/bin/scopa site /opt/scopa/site
install deploy/daily.sh /opt/scopa/bin/scopa-daily
cp deploy/*.service deploy/*.timer /etc/systemd/system/
cp --backup=numbered deploy/Caddyfile /etc/caddy/Caddyfile
sed -i "s/{\$SCOPA_DOMAIN}/$domain/" /etc/caddy/Caddyfile

systemctl daemon-reload
systemctl enable --now scopa scopa-daily.timer
systemctl reload-or-restart caddy
