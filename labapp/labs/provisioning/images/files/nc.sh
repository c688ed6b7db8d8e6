#!/bin/sh
# The distribution's BusyBox nc lacks -z, -v and -u, which the real image's has.
for word; do
  case $word in
    -e) break ;;
    -*[zvu]*) exec nc.openbsd "$@" ;;
  esac
done
exec busybox nc "$@"
