name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-latest
    # .ci/run installs browsers and databases by their Debian names, and Ubuntu ships its browsers as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # PostgreSQL refuses to run as root.
      - name: Prepare an ordinary user
        run: |
          apt-get update -qq
          apt-get install -y -qq sudo
          echo 'node ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/node
          chown -R node: .
      - run: sudo --user=node --set-home env CI=true .ci/run
