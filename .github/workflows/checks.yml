name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # ./run installs what it needs only on Debian. This image is Debian 12 with git and Node.js.
    container:
      image: node:22-bookworm
      # Chromium needs more shared memory than a container gets, and ended processes need reaping.
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ./run test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
