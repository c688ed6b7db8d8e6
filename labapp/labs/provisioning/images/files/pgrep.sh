#!/bin/sh
# pgrep and pkill: [-f] [-x] [-l] [-SIGNAL] PATTERN
field=comm whole= names= signal=-TERM status=1
while [ $# -gt 1 ]; do
  case $1 in
    -[0-9A-Z]*) signal=$1 ;;
    *) case $1 in *f*) field=cmdline ;; esac; case $1 in *x*) whole=-x ;; esac; case $1 in *[la]*) names=1 ;; esac ;;
  esac
  shift
done
[ $# -eq 1 ] || { echo "Usage: ${0##*/} [-flx] PATTERN" >&2; exit 2; }
for process in /proc/[0-9]*; do
  pid=${process#/proc/}
  [ "$pid" != $$ ] || continue
  text=$(tr '\0' ' ' 2>/dev/null <"$process/$field") || continue
  printf '%s\n' "${text% }" | grep -Eq $whole -e "$1" || continue
  status=0
  if [ "${0##*/}" = pkill ]; then kill "$signal" "$pid"; else echo "$pid${names:+ $text}"; fi
done
exit $status
