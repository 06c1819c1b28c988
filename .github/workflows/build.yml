name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  # Each system builds, tries, tests and publishes by itself. No job waits for another, so a runner that
  # fails or is retired holds back only its own installer.
  installer:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-26-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    permissions:
      contents: write # only the last step is given the token
    env:
      SDL_AUDIODRIVER: dummy
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: The tag must name the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import fivecrowns; print(fivecrowns.__version__, end="")')"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
      - run: python -m pip install uv==0.13.15 pillow==13.0.0

      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          python build/installers/retry.py sudo .ci/install-packages
          xvfb-run -a -s '-screen 0 1920x1080x24' python build/installers/linux.py
      - name: Install and open on Linux
        if: runner.os == 'Linux'
        run: |
          python build/installers/retry.py sudo apt-get install -y ./dist/*.deb
          xvfb-run -a -s '-screen 0 1920x1080x24' python build/installers/try_installed.py

      - name: Build for Windows
        if: runner.os == 'Windows'
        run: |
          python build/installers/retry.py choco install nsis --version=3.12.0 --yes --no-progress
          PATH="$PATH:/c/Program Files (x86)/NSIS" python build/installers/windows.py
      - name: Install and open on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-Setup.exe).FullName '/S' -Wait
          python build/installers/try_installed.py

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
      - name: Install and open on macOS
        if: runner.os == 'macOS'
        run: |
          python build/installers/retry.py hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/Five Crowns.app" "/Applications/Five Crowns.app"
          python build/installers/retry.py hdiutil detach "$RUNNER_TEMP/disk"
          codesign --verify --deep --strict "/Applications/Five Crowns.app"
          python build/installers/try_installed.py

      - name: Keep the screenshots
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.os }}
          path: .work/installers/screenshots
          include-hidden-files: true
          overwrite: true
      - name: Keep the installers
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
          overwrite: true

      - name: Test
        timeout-minutes: 45
        run: python build/run.py test --all

      - name: Attach the installers to the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # Creating it fails if another system has got there first. The upload fails if there is no release.
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes || true
          python build/installers/retry.py gh release upload "$GITHUB_REF_NAME" dist/* --clobber
