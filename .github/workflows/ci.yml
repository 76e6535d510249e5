name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # A run that is started by hand builds and smoke-tests every download, whatever the tests do, and releases nothing.
  workflow_dispatch:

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
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" bash .ci/run
      - if: runner.os != 'Linux'
        run: python scripts/test.py

  build:
    if: github.event_name == 'workflow_dispatch' || github.ref_type == 'tag'
    name: build (${{ matrix.download }})
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12's older glibc gives the tarball a wider reach.
          - { download: linux, os: ubuntu-24.04, container: "debian:12" }
          - { download: windows, os: windows-latest, python: "3.13" }
          # PySide6 claims to need macOS 26, so these are tried on 15.
          - { download: macos-arm64, os: macos-15, python: "3.13" }
          - { download: macos-x86_64, os: macos-15-intel, python: "3.13" }
          # With this Python, pyproject.toml gives an Intel Mac the libraries that run on macOS 12.
          - { download: macos-older, os: macos-15-intel, python: "3.12" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    # A Mac build is signed ad hoc without the secrets MACOS_SIGNING_IDENTITY, MACOS_CERTIFICATE (a .p12 in base64)
    # and MACOS_CERTIFICATE_PASSWORD. Notarising also needs APPLE_ID, APPLE_TEAM and APPLE_PASSWORD.
    # A Windows build is unsigned without WINDOWS_CERTIFICATE (a .pfx in base64) and WINDOWS_CERTIFICATE_PASSWORD.
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
      HAS_A_WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" app/fireworks/__init__.py
      # python.org's builds of these Pythons have OpenSSL 3.0, which is no longer kept up to date.
      - if: runner.os != 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: downloads
          create-args: --channel conda-forge python=${{ matrix.python }} openssl=3.5
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Unlock the Windows certificate
        if: runner.os == 'Windows' && env.HAS_A_WINDOWS_CERTIFICATE == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:CERTIFICATE_PASSWORD -AsPlainText -Force
          $ours = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password | Where-Object HasPrivateKey
          Add-Content $env:GITHUB_ENV "WINDOWS_SIGNING_THUMBPRINT=$($ours.Thumbprint)"
          $signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content $env:GITHUB_PATH $signtool.DirectoryName
      - name: Unlock the Mac certificate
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
        shell: bash -el {0}
        run: python scripts/build.py
      - if: ${{ !cancelled() }} # one that failed its smoke test can then be looked into
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.download }}
          path: dist/Fireworks-*

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test, build]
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
