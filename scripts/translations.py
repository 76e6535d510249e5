#!/usr/bin/env python3
"""Bring resources/translations/ up to date, after a change to the app's text or to a .ts file."""

import sys

import bootstrap

bootstrap.enter_venv()

import translating


def main() -> None:
    try:
        texts = translating.sources()
    except translating.NotLiteralError as error:
        sys.exit(str(error))
    for language in translating.TRANSLATED:
        catalogue = translating.FOLDER / f"{language}.ts"
        translating.update(catalogue, texts)
        translating.release(catalogue, catalogue.with_suffix(".qm"))
        done = translating.read(catalogue)
        print(f"{catalogue.name}: {len(done)} of {len(texts)} translated")
        for text in texts:
            if text not in done:
                print(f"  unfinished: {text}")


if __name__ == "__main__":
    main()
