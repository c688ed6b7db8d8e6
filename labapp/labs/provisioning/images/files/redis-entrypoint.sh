#!/bin/sh
case $1 in -* | *.conf) set -- redis-server "$@" ;; esac
# Other pods must be able to connect, as with the upstream image.
if [ "$1" = redis-server ]; then exec "$@" --protected-mode no; fi
exec "$@"
