name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  BUN_VERSION: 1.5.0

jobs:
  test:
    name: ${{ matrix.system }}, Godot ${{ matrix.godot }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    # A beta warns of what is coming, and holds nothing up.
    continue-on-error: ${{ !endsWith(matrix.godot, 'stable') }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        godot: [4.6.3-stable, 4.7.2-stable]
        include:
          - system: ubuntu-latest
            godot: 4.8-beta1
    env:
      TEST_GODOT_RELEASE: ${{ matrix.godot }}
    steps:
      - uses: actions/checkout@v4
      - uses: oven-sh/setup-bun@v2
        with:
          bun-version: ${{ env.BUN_VERSION }}
      - name: Export templates
        if: runner.os == 'Linux'
        working-directory: ${{ runner.temp }}
        run: |
          curl -fsSLo templates.zip "https://github.com/godotengine/godot-builds/releases/download/$TEST_GODOT_RELEASE/Godot_v${TEST_GODOT_RELEASE}_export_templates.tpz"
          unzip -q templates.zip 'templates/linux_*'
          echo "WORLDKIT_GODOT_TEMPLATES=$PWD/templates" >> "$GITHUB_ENV"
      - name: All tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get -qq update
          sudo apt-get -qq install -y xvfb libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2
          bun run test
          bun run test:csharp
      - name: The tests that need no Linux
        if: runner.os != 'Linux'
        run: |
          bun install --frozen-lockfile
          bun run check
          bun e2e/scripts/test.ts --portable
      - name: A disk that ignores case
        if: runner.os != 'Linux' && !cancelled()
        run: bun e2e/scripts/test.ts e2e/platforms/letter-case.test.ts

  platforms:
    name: exFAT, Wine and real clients
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:22-bookworm
      # For the mounts and the loop device.
      options: --privileged --volume /dev:/dev
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get -qq update
          npx --yes "bun@$BUN_VERSION" run test:platforms
