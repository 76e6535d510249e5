name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  FIREWORKS_LISTEN: 127.0.0.1

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" bash .ci/run
      - if: runner.os != 'Linux'
        run: python scripts/test.py

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # The two Macs are Apple silicon and Intel.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    # Debian 12's older glibc gives the tarball a wider reach.
    container: ${{ startsWith(matrix.os, 'ubuntu') && 'debian:12' || '' }}
    # A Mac build is signed ad hoc without the secrets MACOS_SIGNING_IDENTITY, MACOS_CERTIFICATE (a .p12 in base64)
    # and MACOS_CERTIFICATE_PASSWORD. Notarising also needs APPLE_ID, APPLE_TEAM and APPLE_PASSWORD.
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag is the version
        shell: bash
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" app/fireworks/__init__.py
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Unlock the signing certificate
        if: runner.os == 'macOS' && env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          key=$(uuidgen)
          security create-keychain -p "$key" build.keychain
          security set-keychain-settings build.keychain
          security default-keychain -s build.keychain
          security list-keychains -d user -s build.keychain login.keychain
          security unlock-keychain -p "$key" build.keychain
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k build.keychain -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" build.keychain >/dev/null
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials fireworks --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
            echo MACOS_NOTARY_PROFILE=fireworks >>"$GITHUB_ENV"
          fi
      # Each build ends by unpacking its download, and running `fireworks doctor` and whole games in it.
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y python3 python3-venv libpython3.11 binutils xvfb xauth fonts-dejavu-core
          python3 scripts/build.py
      - if: runner.os != 'Linux'
        run: python scripts/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/Fireworks-*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber Fireworks-*
