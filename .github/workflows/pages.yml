# Publishes the static site. It needs Settings > Pages > Source set to "GitHub Actions".
# The variable SCOPA_SERVER, if there is one, names a server on which to play with friends.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python3 run.py site _site --server "$SCOPA_SERVER"
        env:
          SCOPA_SERVER: ${{ vars.SCOPA_SERVER }}
      - uses: actions/upload-pages-artifact@v5

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
