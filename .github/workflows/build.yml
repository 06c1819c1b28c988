name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: |
          python build/installers/retry.py sudo apt-get update
          python build/installers/retry.py sudo apt-get install -y \
            xvfb xdotool openbox wmctrl x11-utils x11-xkb-utils x11-xserver-utils
      - run: python build/run.py test

  # Each script runs `check` on the frozen game. The step after it does so again on the installed one.
  installer:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      SDL_AUDIODRIVER: dummy
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
      - run: python -m pip install uv==0.13.15

      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          python build/installers/retry.py sudo apt-get update
          python build/installers/retry.py sudo apt-get install -y xvfb
          xvfb-run -a -s '-screen 0 1920x1080x24' python build/installers/linux.py
      - name: Install and check on Linux
        if: runner.os == 'Linux'
        run: |
          python build/installers/retry.py sudo apt-get install -y ./dist/*.deb
          xvfb-run -a -s '-screen 0 1920x1080x24' fivecrowns check

      - name: Build for Windows
        if: runner.os == 'Windows'
        run: |
          python build/installers/retry.py choco install nsis --version=3.12.0 --yes --no-progress
          PATH="$PATH:/c/Program Files (x86)/NSIS" python build/installers/windows.py
      - name: Install and check on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-Setup.exe).FullName '/S' -Wait
          Start-Process "$env:LOCALAPPDATA/Programs/Five Crowns/FiveCrowns.exe" 'check --report check.json' -Wait
          Get-Content check.json
          if (-not (Get-Content check.json | ConvertFrom-Json).ok) { exit 1 }

      - name: Build for macOS
        if: runner.os == 'macOS'
        # Only a tagged release is given the credentials.
        env:
          CERTIFICATE: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE || '' }}
          CERTIFICATE_PASSWORD: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE_PASSWORD || '' }}
          MACOS_SIGNING_IDENTITY: ${{ github.ref_type == 'tag' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ github.ref_type == 'tag' && secrets.APPLE_APP_PASSWORD || '' }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            keychain=$RUNNER_TEMP/signing.keychain-db
            password=$(uuidgen)
            base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/signing.p12"
            security create-keychain -p "$password" "$keychain"
            security set-keychain-settings -lut 7200 "$keychain"
            security unlock-keychain -p "$password" "$keychain"
            security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
            security list-keychains -d user -s "$keychain"
          fi
          python build/installers/macos.py
      - name: Install and check on macOS
        if: runner.os == 'macOS'
        run: |
          python build/installers/retry.py hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/Five Crowns.app" "/Applications/Five Crowns.app"
          codesign --verify --deep --strict "/Applications/Five Crowns.app"
          "/Applications/Five Crowns.app/Contents/MacOS/FiveCrowns" check

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: The tag must name the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import fivecrowns; print(fivecrowns.__version__)')"
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          python3 build/installers/retry.py gh release upload "$GITHUB_REF_NAME" dist/* --clobber
