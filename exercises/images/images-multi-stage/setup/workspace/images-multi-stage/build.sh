#!/bin/sh
# Recipe ${{ recipe }}. Writes the signed page into the folder given as the argument.
set -e
key=$(cat signing.key)
text=$(cat page.txt)
mkdir -p "$1"
printf '%s\nSignature %s\n' "$text" "$(echo "$key $text" | sha256sum | cut -c 1-16)" > "$1/index.html"
