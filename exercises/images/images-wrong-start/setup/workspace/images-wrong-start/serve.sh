#!/bin/sh
if [ $# -eq 0 ]; then
  echo "usage: serve.sh GREETING" >&2
  exit 2
fi
site=$(mktemp -d)
echo "$* from user $(id -u)" | tee "$site/index.html"
trap exit INT TERM
httpd -f -p 8080 -h "$site" &
wait
