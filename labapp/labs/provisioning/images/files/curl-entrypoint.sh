#!/bin/sh
# Arguments that name no program are curl's.
case $1 in -*) exec curl "$@" ;; esac
command -v "$1" >/dev/null || exec curl "$@"
exec "$@"
