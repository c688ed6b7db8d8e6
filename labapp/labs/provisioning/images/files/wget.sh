#!/bin/sh
# The distribution's BusyBox wget crashes on -T, so the time limit is kept here instead.
limit= count=$#
while [ "$count" -gt 0 ]; do
  word=$1 value=
  shift; count=$((count - 1))
  case $word in
    --timeout=*) limit=${word#*=}; continue ;;
    --tries=*) continue ;;
    --timeout) word=-T ;;
    --tries) word=-t ;;
    --header | --post-data | --post-file | --user-agent | --output-document)
      set -- "$@" "$word" "$1"; shift; count=$((count - 1)); continue ;;
  esac
  case $word in
    -[!-]*)
      switches=${word%%[TtOoPUY]*}
      rest=${word#"$switches"}
      [ "$switches" = - ] || set -- "$@" "$switches"
      [ -n "$rest" ] || continue
      value=${rest#?}
      if [ -z "$value" ]; then
        [ "$count" -gt 0 ] || { echo "wget: option requires an argument -- '$rest'" >&2; exit 1; }
        value=$1; shift; count=$((count - 1))
      fi
      case $rest in
        T*) limit=$value ;;
        t*) ;;
        *) set -- "$@" "-${rest%"${rest#?}"}" "$value" ;;
      esac ;;
    *) set -- "$@" "$word" ;;
  esac
done
case $limit in
  '' | 0) exec busybox wget "$@" ;;
  *[!0-9]*) echo "wget: invalid number '$limit'" >&2; exit 1 ;;
esac
exec 3>&2 2>/dev/null # the shell would announce the kill
(exec timeout "$limit" busybox wget "$@" 2>&3)
status=$?
[ "$status" -ne 143 ] || { echo "wget: download timed out" >&3; exit 1; }
exit "$status"
