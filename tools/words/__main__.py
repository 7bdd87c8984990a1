"""`./build.sh words`, and the steps that tools/build/words.js asks for."""

import argparse
import json
import sys
from pathlib import Path

from tools.words import TEMPLATE, WORDS, WordsError, translations
from tools.words.template import template


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh words", description="Brings assets/words/ up to date.")
    parser.add_argument("language", nargs="*", help="the code of a language to start, such as de or pt_BR")
    parser.add_argument("--template", action="store_true", help="only print the template")
    parser.add_argument("--compile", type=Path, metavar="FILE", help="only print a .po file as JSON")
    asked = parser.parse_args()
    if asked.template:
        sys.stdout.buffer.write(template().encode())
    elif asked.compile:
        print(json.dumps(translations.compiled(asked.compile)))
    else:
        TEMPLATE.write_bytes(template().encode())
        for file in sorted({*WORDS.glob("*.po"), *(WORDS / f"{code}.po" for code in asked.language)}):
            translations.write(file, translations.updated(file))
            print(f"{file.name}: {translations.compiled(file)['missing']} messages to translate")


try:
    main()
except WordsError as error:
    sys.exit(str(error))
